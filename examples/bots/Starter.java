// A bot for any game of Tapis, for Java 11 or later. Try it:  tapis arena jass Starter.java random
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

public class Starter {
    /** Returns one of the moves. The view is what your seat can see. */
    static Object choose(Object game, Map<?, ?> view, List<?> moves) {
        if (game.equals("connect4")) return moves.get(moves.size() / 2);
        return moves.get(0);
    }

    public static void main(String[] args) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = input.readLine()) != null; ) {
            var tokens = TOKEN.matcher(line).results().map(MatchResult::group).iterator();
            var turn = (Map<?, ?>) parse(tokens.next(), tokens);
            var view = (Map<?, ?>) turn.get("view");
            // Standard output is for the move alone. To debug, use System.err.
            System.out.println(choose(turn.get("game"), view, (List<?>) turn.get("moves")));
        }
    }

    // Java has no JSON reader, and this is enough for Tapis, whose strings need no escapes.
    static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\[\\]{}]|[-+.\\w]+");

    /** Gives a Map, a List, a String, a Double, a Boolean or null. */
    static Object parse(String token, Iterator<String> rest) {
        if (token.equals("{")) {
            var object = new HashMap<Object, Object>();
            while (!(token = rest.next()).equals("}")) {
                object.put(parse(token, rest), parse(rest.next(), rest));
            }
            return object;
        }
        if (token.equals("[")) {
            var array = new ArrayList<Object>();
            while (!(token = rest.next()).equals("]")) array.add(parse(token, rest));
            return array;
        }
        if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
        if (token.equals("true") || token.equals("false")) return Boolean.valueOf(token);
        return token.equals("null") ? null : Double.valueOf(token);
    }
}
