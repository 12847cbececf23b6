package io.hopcount.command.imports;

import io.hopcount.access.Caller;
import io.hopcount.command.domain.Domains;
import io.hopcount.command.idempotency.Answer;
import io.hopcount.command.idempotency.Idempotency;
import io.hopcount.command.imports.file.FileRow;
import io.hopcount.command.imports.file.ImportFiles;
import io.hopcount.command.imports.file.UnreadableFile;
import io.hopcount.problems.ApiProblem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Turns a file into a stored job, or refuses it whole. */
@Component
class Uploads {
    /** Bounds the disk that temporary files take. */
    private static final int MAX_UPLOADS = 8;

    /** Other services' own, which their users cannot point here. */
    private static final Set<String> SHARED_DOMAINS =
            Set.of("bit.ly", "bitly.com", "j.mp", "dub.sh", "kutt.it", "kutt.to", "tinyurl.com", "rebrand.ly");

    private final Semaphore uploads = new Semaphore(MAX_UPLOADS);

    /** A workbook's text is held in memory while it is read, so files take turns. */
    private final Semaphore reading = new Semaphore(1, true);

    private final Jobs jobs;
    private final Reports reports;
    private final Domains domains;
    private final Idempotency idempotency;
    private final TransactionTemplate transaction;

    Uploads(Jobs jobs, Reports reports, Domains domains, Idempotency idempotency, TransactionTemplate transaction) {
        this.transaction = transaction;
        this.jobs = jobs;
        this.reports = reports;
        this.domains = domains;
        this.idempotency = idempotency;
    }

    Import accept(Caller caller, @Nullable String key, ImportOptions options, InputStream body) throws IOException {
        String domain = domains.require(caller.workspaceId(), options.domain());
        Path file = Files.createTempFile("hopcount-import-", null);
        boolean admitted = uploads.tryAcquire();
        try {
            if (!admitted) {
                throw ApiProblem.unavailable("The limit of " + MAX_UPLOADS + " uploads at once is reached.");
            }
            var digest = DigestUtils.getSha256Digest();
            try (var out = new DigestOutputStream(Files.newOutputStream(file), digest)) {
                body.transferTo(out);
            }
            String request = "import " + options + HexFormat.of().formatHex(digest.digest());
            return read(caller, key, request, options, domain, file);
        } catch (UnreadableFile e) {
            HttpStatus status = e.tooLarge() ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.BAD_REQUEST;
            throw new ApiProblem(status, e.option(), String.valueOf(e.getMessage()));
        } finally {
            uploads.release(admitted ? 1 : 0);
            Files.delete(file);
        }
    }

    private Import read(
            Caller caller, @Nullable String key, String request, ImportOptions options, String domain, Path file)
            throws IOException {
        reading.acquireUninterruptibly();
        try {
            Survey survey = Survey.of(file, options);
            Map<String, String> newDomains = unregistered(survey.domains());
            var plan = new Job.Plan(caller.actor(), survey.dates(), domain, Set.copyOf(newDomains.keySet()));
            var job = new Job(UUID.randomUUID(), caller.workspaceId(), options.dryRun(), plan);
            Collection<String> toRegister = options.dryRun() ? List.of() : newDomains.values();
            // The file may have a column of passwords.
            var secret = new Idempotency.Secret(request);
            Answer<Import> answer = transaction.execute(status ->
                    idempotency.once(caller.workspaceId(), key, secret, Import.class, () -> {
                        jobs.add(job, survey, rows -> readAgain(file, options, rows));
                        toRegister.forEach(name -> domains.add(job.workspaceId(), name, null, null));
                        Import started = reports.require(job.workspaceId(), job.id());
                        return new Answer<>(HttpStatus.ACCEPTED.value(), started, List.of());
                    }));
            if (!toRegister.isEmpty()) {
                Domains.awaitSpread();
            }
            return answer.body();
        } finally {
            reading.release();
        }
    }

    private static void readAgain(Path file, ImportOptions options, Consumer<FileRow> rows) {
        try {
            ImportFiles.read(file, options.sheet(), rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The names that can be registered, by host. One that cannot be had is reported with its rows. */
    private Map<String, String> unregistered(Set<String> named) {
        Map<String, String> names = new TreeMap<>();
        for (String name : named) {
            String host = domains.stored(name);
            if (host != null && !host.isEmpty() && !SHARED_DOMAINS.contains(host) && !domains.isRegistered(host)) {
                names.put(host, name);
            }
        }
        return names;
    }
}
