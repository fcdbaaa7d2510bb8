package org.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import org.senserank.cli.cluster.ClusterCommand;
import org.senserank.cli.data.DataCommand;
import org.senserank.cli.demo.DemoCommand;
import org.senserank.cli.eval.EvalCommand;
import org.senserank.cli.eval.ScoreCommand;
import org.senserank.cli.explore.ExploreCommand;
import org.senserank.cli.graph.GraphCommand;
import org.senserank.cli.topics.TopicsCommand;
import org.senserank.cli.tune.TuneCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code senserank} command. */
@Command(
    name = "senserank",
    description = "Groups search results by word sense.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          ExploreCommand.class,
          ClusterCommand.class,
          TopicsCommand.class,
          EvalCommand.class,
          ScoreCommand.class,
          TuneCommand.class,
          DataCommand.class,
          GraphCommand.class);

  private Main() {}

  public static void main(String[] args) {
    // System.out would hide a failed write, and would encode by the locale.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(run(out, err, args));
  }

  /** Runs one command and returns its exit code: 0, 1 for a failure, or 2 for wrong usage. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      int exitCode =
          commandLineFor(args)
              .setOut(out)
              .setErr(err)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setExpandAtFiles(false)
              .setParameterExceptionHandler((mistake, unused) -> Failures.reportUsage(mistake, err))
              .setExecutionExceptionHandler(
                  (failure, command, parsed) -> Failures.report(failure, err))
              .execute(args);
      return out.checkError() ? Failures.report("cannot write to standard output", err) : exitCode;
    } catch (OutOfMemoryError failure) {
      return Failures.report(failure, err);
    } finally {
      err.flush();
    }
  }

  /** Holds only the command that is asked for, as inspecting the others slows the start. */
  private static CommandLine commandLineFor(String[] args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine commandLine = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(commandLine::addSubcommand);
    return commandLine;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"senserank " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
