package org.senserank.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Terminal;
import org.senserank.input.InputException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever stopped a command into one message and an exit code. */
final class Failures {
  private Failures() {}

  static int reportUsage(ParameterException mistake, PrintWriter err) {
    CommandLine command = mistake.getCommandLine();
    if (command.getParseResult().originalArgs().isEmpty()) {
      command.usage(err);
      return ExitCode.USAGE;
    }
    report(String.valueOf(mistake.getMessage()), err);
    UnmatchedArgumentException.printSuggestions(mistake, err);
    err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  static int report(Throwable failure, PrintWriter err) {
    // Streams and thread pools wrap what the user needs to read.
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = describe(cause);
      if (message != null) {
        return report(message, err);
      }
    }
    if (Boolean.getBoolean("senserank.trace")) {
      failure.printStackTrace(err);
    }
    return report(
        "internal error: " + failure + " (JAVA_OPTS=-Dsenserank.trace=true shows where)", err);
  }

  static int report(String message, PrintWriter err) {
    err.println("senserank: " + Terminal.harmless(message));
    return ExitCode.SOFTWARE;
  }

  /** The message for a failure that the user can mend, or null for a fault of the program. */
  private static @Nullable String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError && !isOfTheHeap(failure)) {
      return "out of memory outside the heap, perhaps by a limit such as ulimit: "
          + failure.getMessage();
    } else if (failure instanceof OutOfMemoryError) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return "out of memory with a heap of "
          + megabytes
          + " MB. Give Java more, as in JAVA_OPTS=-Xmx"
          + 2 * megabytes
          + "m";
    } else if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + ": no such file or folder";
    } else if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    } else if (failure instanceof NotDirectoryException file) {
      return file.getFile() + ": not a folder";
    } else if (failure instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + ": already exists";
    } else if (failure instanceof InputException || failure instanceof IOException) {
      return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
    return null;
  }

  /** More heap helps nothing if the system refused a thread, a mapping or room for classes. */
  private static boolean isOfTheHeap(Throwable outOfMemory) {
    String what = outOfMemory.getMessage();
    return what == null || what.contains("heap") || what.contains("GC overhead");
  }
}
