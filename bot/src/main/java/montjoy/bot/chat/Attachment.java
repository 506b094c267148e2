package montjoy.bot.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A file sent with a message. */
public final class Attachment {
    private static final Logger LOG = LoggerFactory.getLogger(Attachment.class);

    private final String name;
    private final byte[] bytes;
    private final @Nullable Supplier<Optional<byte[]>> making;
    private final String description;
    private final Supplier<TextPicture> inText;

    public Attachment(String name, byte[] bytes, String description) {
        this(name, bytes, description, () -> TextPicture.withoutKey(""));
    }

    /** {@code inText} stands in for a picture where none can be shown. */
    public Attachment(String name, byte[] bytes, String description, Supplier<TextPicture> inText) {
        this(name, bytes, null, description, inText);
    }

    private Attachment(
            String name,
            byte[] bytes,
            @Nullable Supplier<Optional<byte[]>> making,
            String description,
            Supplier<TextPicture> inText) {
        this.making = making;
        this.name = name;
        this.bytes = bytes;
        this.description = description;
        this.inText = inText;
    }

    public static Attachment text(String name, String text, String description) {
        return new Attachment(name, text.getBytes(UTF_8), description);
    }

    /** One that its message need not wait for. It has no bytes until it is {@link #made}, and may come to nothing. */
    public static Attachment slow(String name, Supplier<Optional<byte[]>> making, String description) {
        return new Attachment(name, new byte[0], making, description, () -> TextPicture.withoutKey(""));
    }

    /** The same files, with each slow one made or else left out. */
    public static List<Attachment> allMade(List<Attachment> files) {
        return files.stream().flatMap(it -> it.made().stream()).toList();
    }

    public Optional<Attachment> made() {
        try {
            return making == null
                    ? Optional.of(this)
                    : making.get().map(made -> new Attachment(name, made, description, inText));
        } catch (RuntimeException | LinkageError | InternalError failure) {
            LOG.error("Could not make {}", name, failure);
            return Optional.empty();
        }
    }

    public boolean isSlow() {
        return making != null;
    }

    public String name() {
        return name;
    }

    public boolean isPicture() {
        return name.endsWith(".png") || name.endsWith(".gif");
    }

    public byte[] bytes() {
        if (isSlow()) {
            throw new IllegalStateException(name + " has not been made");
        }
        return bytes;
    }

    public String description() {
        return description;
    }

    public TextPicture inText() {
        return inText.get();
    }
}
