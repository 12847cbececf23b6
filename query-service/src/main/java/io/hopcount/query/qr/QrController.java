package io.hopcount.query.qr;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.link.Links;
import io.hopcount.schemas.link.Link;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.UUID;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class QrController {
    /** The redirect counts a visit with this as a scan, and does not forward it. */
    private static final String SCAN_MARKER = "?qr";

    private static final String SVG = "image/svg+xml";

    private final Links links;

    QrController(Links links) {
        this.links = links;
    }

    /**
     * Draws the link's QR code. Visits through it are counted with the trigger {@code qr}.
     *
     * @param format svg or png
     * @param size the width and height in pixels
     * @param color of the pattern, in hex
     * @param background in hex; lighter than the pattern
     */
    @GetMapping(
            path = "/api/v1/links/{id}/qr",
            produces = {SVG, MediaType.IMAGE_PNG_VALUE, MediaType.ALL_VALUE})
    ResponseEntity<byte[]> getQrCode(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam(defaultValue = "svg") String format,
            @RequestParam(defaultValue = "512") @Min(64) @Max(4096) int size,
            @RequestParam(defaultValue = "000000") String color,
            @RequestParam(defaultValue = "ffffff") String background)
            throws IOException {
        caller.require(Scope.LINKS_READ);
        Link link = links.require(caller.workspaceId(), id);
        if (link.deletedAt() != null) {
            throw ApiProblem.notFound("This link has been deleted. Restore it to get its QR code.");
        }
        var image = new QrImage(link.shortUrl() + SCAN_MARKER, size, QrColours.parse(color, background));
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "svg" -> file(link.code() + ".svg", SVG, image.svg());
            case "png" -> file(link.code() + ".png", MediaType.IMAGE_PNG_VALUE, image.png());
            default -> throw ApiProblem.invalid("format", "format must be svg or png.");
        };
    }

    private static ResponseEntity<byte[]> file(String name, String type, byte[] content) {
        var disposition = ContentDisposition.inline().filename(name.replace('/', '-'), StandardCharsets.UTF_8);
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(type))
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition.build().toString())
                .body(content);
    }
}
