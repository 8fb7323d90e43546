// Reads what Tapis sends, since Java has no JSON of its own. You need not change this file.
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An object, an array or a plain value: view.get("round").get("tricks").at(0).get("winner").number() */
public class Json {
    // The strings that Tapis sends hold no escapes.
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\[\\]{}]|[-+.\\w]+");

    private final Map<String, Json> members = new LinkedHashMap<>();
    private final List<Json> items = new ArrayList<>();
    private final String token;

    public static Json parse(String line) {
        Iterator<String> tokens = TOKEN.matcher(line).results().map(MatchResult::group).iterator();
        return new Json(tokens.next(), tokens);
    }

    private Json(String first, Iterator<String> rest) {
        token = first.replace("\"", "");
        String next;
        while (first.equals("{") && !(next = rest.next()).equals("}")) {
            members.put(next.replace("\"", ""), new Json(rest.next(), rest));
        }
        while (first.equals("[") && !(next = rest.next()).equals("]")) {
            items.add(new Json(next, rest));
        }
    }

    public boolean has(String key) {
        return members.containsKey(key);
    }

    public Json get(String key) {
        if (!has(key)) throw new NoSuchElementException("no " + key + " among " + members.keySet());
        return members.get(key);
    }

    public int size() {
        return items.size();
    }

    public Json at(int index) {
        return items.get(index);
    }

    public String text() {
        return token;
    }

    public List<String> texts() {
        return items.stream().map(Json::text).collect(Collectors.toList());
    }

    public int number() {
        return (int) Double.parseDouble(token);
    }

    @Override
    public String toString() {
        if (token.equals("{")) return members.toString();
        return token.equals("[") ? items.toString() : token;
    }
}
