package org.senserank.cli.output;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --format} option and a command's two streams, as a picocli mixin. */
public final class Output {
  enum Format {
    TABLE,
    JSON
  }

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--format",
      paramLabel = "table|json",
      description = "How to print the results. Default: table.")
  private Format format = Format.TABLE;

  public boolean isJson() {
    return format == Format.JSON;
  }

  /** Prints the table or, if JSON was asked for, the value: records, maps, lists and scalars. */
  public void print(Object json, Table table) {
    if (isJson()) {
      printJson(json);
    } else {
      print(table);
    }
  }

  /** Prints a table whatever the format. */
  public void print(Table table) {
    table.print(out());
    out().flush();
  }

  /** Prints JSON whatever the format. */
  public void printJson(Object value) {
    out().println(Json.of(value));
    out().flush();
  }

  /** Prints one line of results, its fields separated by tabs. */
  public void line(String... fields) {
    out().println(Arrays.stream(fields).map(Terminal::harmless).collect(Collectors.joining("\t")));
    out().flush();
  }

  /** Prints one line on standard error. */
  public void note(String text) {
    command.commandLine().getErr().println(Terminal.harmless(text));
  }

  /** Starts a progress bar on standard error; a negative total is an unknown one. */
  public Progress progress(String task, long total) {
    return new Progress(command.commandLine().getErr(), task, total);
  }

  private PrintWriter out() {
    return command.commandLine().getOut();
  }
}
