package montjoy.bot.export;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Upload;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.text.JsonFault;

/** An export as bytes: JSON, gzipped only if it would not fit otherwise. */
public final class ExportFile {
    public static final int LARGEST = 10 * Upload.MEBIBYTE;

    private static final int MOST_UNPACKED = 24 * Upload.MEBIBYTE;

    /** Each takes about 35 bytes once read. A real export of the largest size has well under this many. */
    private static final int MOST_OBJECTS = 3_500_000;

    /** Room for the rest of the request, within Discord's limit on it. */
    private static final int MOST_SENT = LARGEST - 16_384;

    private final ObjectMapper json;

    public ExportFile(RuleSets ruleSets) {
        json = ruleSets.json().copy();
        json.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxDocumentLength(MOST_UNPACKED)
                        .maxStringLength(4000)
                        .maxNumberLength(40)
                        .maxNestingDepth(30)
                        .build());
    }

    /** Empty if it is too big to be read back. */
    public Optional<Attachment> write(Export export) {
        try {
            byte[] plain = json.writeValueAsBytes(export);
            if (plain.length <= MOST_SENT) {
                return Optional.of(new Attachment("game.json", plain, "The game, for /game import"));
            }
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
                out.write(plain);
            }
            return Optional.of(new Attachment("game.json.gz", packed.toByteArray(), "The game, for /game import"))
                    .filter(file -> plain.length <= MOST_UNPACKED && packed.size() <= MOST_SENT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @throws BadInput if it is no sound export */
    public Export read(byte[] bytes) {
        try {
            int version = version(bytes);
            if (version != Export.VERSION) {
                throw new BadInput(
                        version > Export.VERSION
                                ? "That export is from a newer Montjoy."
                                : "That is not a file from `/game export`.");
            }
            Export export = json.readValue(unpacked(bytes), Export.class);
            export.checkWhole();
            return export;
        } catch (StreamConstraintsException tooBig) {
            throw new BadInput("That export unpacks to more than " + MOST_UNPACKED / Upload.MEBIBYTE
                    + " MiB, or has a text or a nesting too long to be one of mine.");
        } catch (JsonProcessingException e) {
            throw damaged(new JsonFault(json, () -> json.createParser(unpacked(bytes))).cause(e));
        } catch (IOException | IllegalArgumentException | NoSuchElementException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    /** This reads the whole file and keeps none of it, so the limits are met before any memory is spent. */
    private int version(byte[] bytes) throws IOException {
        int version = 0;
        int objects = 0;
        try (JsonParser parser = json.createParser(unpacked(bytes))) {
            for (boolean more = opens(parser); more; more = parser.nextToken() != null) {
                objects += objects(parser);
                if (objects > MOST_OBJECTS) {
                    throw new BadInput("That export has too many parts to be one of mine.");
                }
                if (parser.currentToken().isNumeric() && "exportVersion".equals(parser.currentName())) {
                    version = parser.getValueAsInt();
                }
            }
        }
        return version;
    }

    /** A file that is not JSON from its first word, such as the battle report, is not a damaged export. */
    private static boolean opens(JsonParser parser) throws IOException {
        try {
            return parser.nextToken() != null;
        } catch (JsonParseException other) {
            return false;
        }
    }

    /** A text is kept as a string and its bytes, except for a type's name, which is not kept. */
    private static int objects(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return "type".equals(parser.currentName()) ? 0 : 2;
        }
        return parser.currentToken().isStructStart() ? 1 : 0;
    }

    private static InputStream unpacked(byte[] bytes) throws IOException {
        boolean gzipped = bytes.length > 2 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B;
        return gzipped ? new GZIPInputStream(new ByteArrayInputStream(bytes)) : new ByteArrayInputStream(bytes);
    }

    private static BadInput damaged(String why) {
        return new BadInput("That export is damaged: " + Markup.escape(Markup.shorten(why, 300)) + ".");
    }
}
