package perfchecker.app.window.runs;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;
import perfchecker.core.AtomicFiles;

/// What a node looks like, to be saved as PNG.
public record Picture(Image image) {
    /// Call it on the FX thread.
    public static Picture of(Node node) {
        return new Picture(node.snapshot(new SnapshotParameters(), null));
    }

    public void save(Path file) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        var copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        AtomicFiles.writeBytes(file, out -> ImageIO.write(copy, "png", out));
    }
}
