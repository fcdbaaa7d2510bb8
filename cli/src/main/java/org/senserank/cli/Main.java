package org.senserank.cli;

import org.senserank.cli.cluster.ClusterCommand;
import org.senserank.cli.data.DataCommand;
import org.senserank.cli.demo.DemoCommand;
import org.senserank.cli.eval.EvalCommand;
import org.senserank.cli.eval.ScoreCommand;
import org.senserank.cli.graph.GraphCommand;
import org.senserank.cli.topics.TopicsCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code senserank} command. */
@Command(
    name = "senserank",
    description = "Groups search results by word sense.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      ClusterCommand.class,
      TopicsCommand.class,
      EvalCommand.class,
      ScoreCommand.class,
      DataCommand.class,
      GraphCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }
}
