package montjoy.bot.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class EaselTest {
    private static final int WIDTH = 300;

    @Test
    void aPictureIsTheSameWhateverWasDrawnBeforeIt() {
        byte[] alone = Png.of(painted(new BufferedImage(WIDTH, 131, BufferedImage.TYPE_INT_RGB), Color.GREEN));

        onAnEasel(400, Color.ORANGE);

        assertThat(onAnEasel(131, Color.GREEN)).isEqualTo(alone);
    }

    @Test
    void aSmallMarkKeepsItsColourAmongManyShades() throws IOException {
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(onAnEasel(131, Color.GREEN)));

        assertThat(read.getHeight()).isEqualTo(131);
        assertThat(read.getRGB(11, 11)).isEqualTo(Color.MAGENTA.getRGB());
    }

    private static byte[] onAnEasel(int height, Color ground) {
        return Easel.lend(easel -> Png.of(painted(easel.canvas(WIDTH, height), ground), easel.palette()));
    }

    private static BufferedImage painted(BufferedImage image, Color ground) {
        Graphics2D g = image.createGraphics();
        g.setPaint(new GradientPaint(0, 0, ground, WIDTH, image.getHeight(), Color.BLUE));
        g.fillRect(0, 0, WIDTH, image.getHeight());
        g.setColor(Color.MAGENTA);
        g.fillRect(10, 10, 3, 3);
        g.dispose();
        return image;
    }
}
