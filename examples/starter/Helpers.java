// Talks to Tapis, and reads the board and the cards. You need not change this file.
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Helpers {
    public static final int EMPTY = 0, MINE = 1, THEIRS = 2;

    // A card is its suit and its number: "H1" is the ace of hearts, and "S12" the queen of spades.
    private static final Map<Character, String> SUITS =
            Map.of('H', "hearts", 'D', "diamonds", 'S', "spades", 'C', "clubs");
    private static final List<Integer> PLAIN_ORDER = List.of(6, 7, 8, 9, 10, 11, 12, 13, 1);
    private static final List<Integer> TRUMP_ORDER = List.of(6, 7, 8, 10, 12, 13, 1, 9, 11);

    public interface Player {
        String choose(String game, Json view, List<String> moves);
    }

    /** Answers each question from Tapis with the player's choice. */
    public static void run(Player player) {
        // Only moves may go to standard output, so System.out is sent to standard error.
        PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner questions = new Scanner(System.in, "UTF-8");
        while (questions.hasNextLine()) {
            Json turn = Json.parse(questions.nextLine());
            answers.println(
                    player.choose(turn.get("game").text(), turn.get("view"), turn.get("moves").texts()));
            answers.flush();
        }
    }

    /** The board as cells[row][column], from the bottom left. The move "1" is column 0. */
    public static int[][] grid(Json view) {
        Json board = view.get("board");
        String mine = view.get("played").size() % 2 == 0 ? "blue" : "red";
        int[][] cells = new int[board.get("height").number()][board.get("width").number()];
        for (int column = 0; column < cells[0].length; column++) {
            List<String> discs = board.get("columns").at(column).texts();
            for (int row = 0; row < discs.size(); row++) {
                cells[row][column] = discs.get(row).equals(mine) ? MINE : THEIRS;
            }
        }
        return cells;
    }

    private static int numberOf(String card) {
        return Integer.parseInt(card.substring(1));
    }

    public static boolean isTrump(String card, String contract) {
        return SUITS.get(card.charAt(0)).equals(contract);
    }

    /** What a card is worth in Jass. */
    public static int cardPoints(String card, String contract) {
        boolean trump = isTrump(card, contract), upwards = contract.endsWith("undenufe");
        switch (numberOf(card)) {
            case 1: return upwards ? 0 : 11;
            case 6: return upwards ? 11 : 0;
            case 8: return upwards || contract.endsWith("obenabe") ? 8 : 0;
            case 9: return trump ? 14 : 0;
            case 10: return 10;
            case 11: return trump ? 20 : 2;
            case 12: return 3;
            case 13: return 4;
            default: return 0;
        }
    }

    /** A card's rank in its suit, from 0 to 8. Slalom and Guschti turn with the tricks played. */
    public static int cardStrength(String card, String contract, int tricks) {
        boolean turned = (contract.startsWith("slalom") && tricks % 2 == 1)
                || (contract.startsWith("guschti") && tricks >= 5);
        int place = (isTrump(card, contract) ? TRUMP_ORDER : PLAIN_ORDER).indexOf(numberOf(card));
        return contract.endsWith("undenufe") != turned ? 8 - place : place;
    }

    /** A hand's total in Blackjack. Only in the casino can an ace count 11. */
    public static int handTotal(List<String> cards, boolean casino) {
        int total = cards.stream().mapToInt(card -> Math.min(numberOf(card), 10)).sum();
        boolean hasAce = cards.stream().anyMatch(card -> numberOf(card) == 1);
        return casino && hasAce && total <= 11 ? total + 10 : total;
    }
}
