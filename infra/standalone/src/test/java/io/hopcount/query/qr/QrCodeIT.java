package io.hopcount.query.qr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QrCodeIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Answer link = api.post(
                    "/links", Map.of("url", "https://example.com/menu", "code", "메뉴/" + UUID.randomUUID()))
            .expect(201);
    private final String qr = "/links/" + link.text("id") + "/qr";

    @Test
    void aScanOpensTheLinkAndIsCountedApart() throws Exception {
        Answer png = api.get(qr + "?format=png&size=300&color=%23936&background=ffeecc")
                .expect(200);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.bytes()));
        assertThat(png.header("Content-Type")).isEqualTo("image/png");
        assertThat(image.getWidth()).isEqualTo(300);
        assertThat(image.getRGB(0, 0)).isEqualTo(0xffffeecc);

        URI scanned = URI.create(scan(image));
        assertThat(stack.visitor()
                        .get(scanned.getRawPath() + "?" + scanned.getRawQuery())
                        .location())
                .isEqualTo("https://example.com/menu");
        stack.visitor().get(scanned.getRawPath()).expect(302);

        String stats = "/stats?link=" + link.text("id");
        await().until(() -> api.get(stats).expect(200).json().get("clicks").asInt() == 2);
        assertThat(api.get(stats + "&trigger=qr").json().get("clicks").asInt()).isEqualTo(1);
    }

    @Test
    void theSvgDrawsTheSameCode() throws Exception {
        Answer svg = api.get(qr).expect(200);
        assertThat(svg.header("Content-Type")).isEqualTo("image/svg+xml");
        var image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_RGB);
        var pen = image.createGraphics();
        pen.fillRect(0, 0, 400, 400);
        pen.setColor(Color.BLACK);
        pen.scale(4, 4);
        Pattern.compile("M(\\d+) (\\d+)H(\\d+)v1H\\1z")
                .matcher(svg.body())
                .results()
                .forEach(bar -> {
                    int x = Integer.parseInt(bar.group(1));
                    pen.fillRect(x, Integer.parseInt(bar.group(2)), Integer.parseInt(bar.group(3)) - x, 1);
                });
        assertThat(scan(image)).isEqualTo(link.text("shortUrl") + "?qr");
    }

    @ParameterizedTest
    @CsvSource({
        "color=fff&background=000, color",
        "color=ffcc00, color",
        "background=%22%3E, background",
        "size=5000, size",
        "size=64&format=png, size",
        "format=gif, format"
    })
    void refusesWhatWouldNotScan(String parameters, String field) {
        assertThat(api.get(qr + "?" + parameters).expect(400).text("field")).isEqualTo(field);
    }

    @Test
    void belongsToTheWorkspace() {
        stack.newWorkspace().get(qr).expect(404);
    }

    private static String scan(BufferedImage image) throws Exception {
        int side = image.getWidth();
        var source = new RGBLuminanceSource(side, side, image.getRGB(0, 0, side, side, null, 0, side));
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(source)))
                .getText();
    }
}
