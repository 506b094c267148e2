package montjoy.bot.draw;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** An animation with one palette, in which each frame holds only what has changed. It plays in a loop. */
final class Gif implements AutoCloseable {
    private static final int CLEAR = 255;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(file);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final IndexColorModel colours;
    private final int width;
    private final Palette palette;

    private int[] shown = new int[0];

    /** The palette is that of the {@code sample}, which like every frame is of {@link BufferedImage#TYPE_INT_RGB}. */
    Gif(BufferedImage sample) throws IOException {
        width = sample.getWidth();
        palette = new Palette().fit(pixels(sample), width, sample.getHeight());
        colours = new IndexColorModel(8, 256, Arrays.copyOf(palette.table(), 3 * 256), 0, false, CLEAR);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage frame, int hundredths) throws IOException {
        int[] pixels = pixels(frame);
        boolean first = shown.length == 0;
        Rectangle area = first ? new Rectangle(width, frame.getHeight()) : changed(pixels);
        BufferedImage part = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] indexes = ((DataBufferByte) part.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            int from = (area.y + y) * width + area.x;
            palette.index(pixels, from, area.width, indexes, y * area.width);
            for (int x = 0; !first && x < area.width; x++) {
                if (pixels[from + x] == shown[from + x]) {
                    indexes[y * area.width + x] = (byte) CLEAR;
                }
            }
        }
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(part, null, metadata(part, area, hundredths, first)), plain);
        shown = first ? new int[pixels.length] : shown;
        System.arraycopy(pixels, area.y * width, shown, area.y * width, area.height * width);
    }

    byte[] bytes() throws IOException {
        writer.endWriteSequence();
        out.flush();
        return file.toByteArray();
    }

    @Override
    public void close() throws IOException {
        writer.dispose();
        out.close();
    }

    private Rectangle changed(int[] pixels) {
        Rectangle area = null;
        for (int y = 0; y * width < pixels.length; y++) {
            int left = Arrays.mismatch(pixels, y * width, (y + 1) * width, shown, y * width, (y + 1) * width);
            if (left >= 0) {
                int right = width - 1;
                while (pixels[y * width + right] == shown[y * width + right]) {
                    right--;
                }
                Rectangle row = new Rectangle(left, y, right - left + 1, 1);
                area = area == null ? row : area.union(row);
            }
        }
        return area == null ? new Rectangle(1, 1) : area;
    }

    private IIOMetadata metadata(BufferedImage part, Rectangle area, int hundredths, boolean first) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        area.x,
                        "imageTopPosition",
                        area.y,
                        "imageWidth",
                        area.width,
                        "imageHeight",
                        area.height,
                        "interlaceFlag",
                        "FALSE")));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "delayTime",
                        hundredths,
                        "transparentColorIndex",
                        CLEAR)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
