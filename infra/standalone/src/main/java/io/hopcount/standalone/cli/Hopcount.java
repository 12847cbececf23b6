package io.hopcount.standalone.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. A new verb is a {@code @Command} class in this package, named in {@code subcommands}. */
@Command(
        name = "hopcount",
        description = "A link shortener whose click counts can be trusted. With no verb, it runs.",
        versionProvider = Hopcount.Version.class,
        synopsisSubcommandLabel = "[VERB]",
        commandListHeading = "%nVerbs:%n",
        subcommands = {
            Run.class,
            Demo.class,
            Analyst.class,
            Recover.class,
            Backup.class,
            Restore.class,
            RebuildLinks.class
        })
public final class Hopcount {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Hopcount " + Hopcount.class.getPackage().getImplementationVersion()};
        }
    }

    private Hopcount() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Hopcount())
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(Failures.sentence(failure));
                    return CommandLine.ExitCode.SOFTWARE;
                })
                .execute(args.length == 0 ? new String[] {"run"} : args));
    }
}
