package io.hopcount.query.qr;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import io.hopcount.problems.ApiProblem;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A square of {@code size} pixels, which includes the quiet zone that scanners need. */
record QrImage(String text, int size, QrColours colours) {
    private static final int MIN_PIXELS_A_MODULE = 2;

    byte[] svg() {
        BitMatrix modules = draw(0);
        var path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            var row = modules.getRow(y, null);
            for (int x = row.getNextSet(0); x < row.getSize(); ) {
                int end = row.getNextUnset(x);
                path.append("M" + x + " " + y + "H" + end + "v1H" + x + "z");
                x = row.getNextSet(end);
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%1$s" viewBox="0 0 %2$s %2$s" \
                shape-rendering="crispEdges"><rect width="%2$s" height="%2$s" fill="#%3$06x"/>\
                <path fill="#%4$06x" d="%5$s"/></svg>
                """.formatted(size, modules.getWidth(), colours.light(), colours.dark(), path)
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Every module is the same whole number of pixels; what is left over widens the margin. */
    byte[] png() throws IOException {
        int smallest = draw(0).getWidth() * MIN_PIXELS_A_MODULE;
        if (size < smallest) {
            throw ApiProblem.invalid("size", "size must be at least " + smallest + " for this link's code to scan.");
        }
        BitMatrix pixels = draw(size);
        int[] palette = {colours.light(), colours.dark()};
        var image = new BufferedImage(
                size,
                size,
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(1, 2, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
        int[] line = new int[size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                line[x] = pixels.get(x, y) ? 1 : 0;
            }
            image.getRaster().setPixels(0, y, size, 1, line);
        }
        var bytes = new ByteArrayOutputStream();
        try (var withoutTemporaryFile = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", withoutTemporaryFile);
        }
        return bytes.toByteArray();
    }

    /** @param pixels 0 for one a module */
    private BitMatrix draw(int pixels) {
        try {
            var hints = Map.of(EncodeHintType.ERROR_CORRECTION, ErrorCorrectionLevel.M);
            return new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, pixels, pixels, hints);
        } catch (WriterException e) {
            throw new IllegalStateException("Every short URL within the limits fits in a QR code", e);
        }
    }
}
