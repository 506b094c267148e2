package montjoy.engine.dice.notation;

import java.util.List;
import java.util.stream.Stream;

/** Reads the faces of a die that lists them: "[2,3,3,4]" or "[foot,horse,flag]". */
final class ListedFaces {
    private static final int GREATEST = 1000;
    private static final int LONGEST_WORD = 20;

    private ListedFaces() {}

    /** The opening bracket comes next. */
    static List<String> read(Cursor in) {
        int start = in.at;
        in.take('[');
        StringBuilder text = new StringBuilder();
        for (; in.charAt(in.at) != ']'; in.at++) {
            if (in.charAt(in.at) == 0) {
                throw new NotationError.Stop(NotationError.Fault.UNCLOSED, start);
            }
            text.append(in.charAt(in.at));
        }
        in.at++;
        List<String> faces = Stream.of(text.toString().strip().split(text.indexOf(",") >= 0 ? "," : " +", -1))
                .map(String::strip)
                .toList();
        if (faces.size() > Die.MOST_LISTED
                || faces.stream().anyMatch(it -> it.isEmpty() || it.length() > LONGEST_WORD || it.contains("["))) {
            throw new NotationError.Stop(NotationError.Fault.BAD_FACES, start);
        }
        return faces;
    }

    static boolean areWords(List<String> faces) {
        return !faces.stream().allMatch(it -> it.matches("[-+]?\\d+"));
    }

    static Die die(List<String> faces, int at) {
        if (faces.stream().anyMatch(it -> !it.matches("[-+]?\\d{1,4}") || Math.abs(Integer.parseInt(it)) > GREATEST)
                || faces.stream().allMatch(it -> it.startsWith("-"))) {
            throw new NotationError.Stop(NotationError.Fault.BAD_FACES, at);
        }
        return Die.listing(faces.stream().map(Integer::valueOf).toList());
    }
}
