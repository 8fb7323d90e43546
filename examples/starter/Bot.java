// Your bot. README.md says how to try it and what the helpers do.
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

public class Bot {
    /** Returns one of the moves. The view is what your seat can see. Use System.out to debug. */
    static String choose(String game, Json view, List<String> moves) {
        if (game.equals("connect4")) return connect4(view, moves);
        if (game.equals("blackjack")) return blackjack(view, moves);
        return jass(view, moves);
    }

    /** Plays as near to the middle as it can. It does not look at the discs yet. */
    static String connect4(Json view, List<String> moves) {
        // cells[row][column] is Helpers.EMPTY, Helpers.MINE or Helpers.THEIRS.
        int[][] cells = Helpers.grid(view);
        double middle = (cells[0].length + 1) / 2.0;
        return Collections.min(
                moves, Comparator.comparing(move -> Math.abs(Integer.parseInt(move) - middle)));
    }

    /** Leads its strongest card, and otherwise plays the one with the fewest points. */
    static String jass(Json view, List<String> moves) {
        if (!view.get("phase").text().equals("playing")) return moves.get(moves.size() / 4);
        Json round = view.get("round");
        String contract = round.get("contract").text();
        int tricks = round.get("tricks").size();
        if (round.get("trick").get("cards").size() == 0) {
            return Collections.max(
                    moves, Comparator.comparing(card -> Helpers.cardStrength(card, contract, tricks)));
        }
        return Collections.min(
                moves, Comparator.comparing(card -> Helpers.cardPoints(card, contract)));
    }

    /** Draws up to 16, as a dealer does. */
    static String blackjack(Json view, List<String> moves) {
        if (!moves.contains("draw")) return moves.get(0);
        boolean casino = view.has("round");
        Json cards = casino ? view.get("round").get("hands").at(0).get("cards") : view.get("player");
        return Helpers.handTotal(cards.texts(), casino) < 17 ? "draw" : "stand";
    }

    public static void main(String[] args) {
        Helpers.run(Bot::choose);
    }
}
