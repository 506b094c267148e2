package montjoy.bot.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Supplier;

/** A file sent with a message. */
public final class Attachment {
    private final String name;
    private final byte[] bytes;
    private final String description;
    private final Supplier<TextPicture> inText;

    public Attachment(String name, byte[] bytes, String description) {
        this(name, bytes, description, () -> TextPicture.withoutKey(""));
    }

    /** {@code inText} stands in for a picture where none can be shown. */
    public Attachment(String name, byte[] bytes, String description, Supplier<TextPicture> inText) {
        this.name = name;
        this.bytes = bytes;
        this.description = description;
        this.inText = inText;
    }

    public static Attachment text(String name, String text, String description) {
        return new Attachment(name, text.getBytes(UTF_8), description);
    }

    public String name() {
        return name;
    }

    public boolean isPicture() {
        return name.endsWith(".png") || name.endsWith(".gif");
    }

    public byte[] bytes() {
        return bytes;
    }

    public String description() {
        return description;
    }

    public TextPicture inText() {
        return inText.get();
    }
}
