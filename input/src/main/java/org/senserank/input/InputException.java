package org.senserank.input;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Input that the user must mend. The message names the file, the line and the cause. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A fault that is in no file, such as a wrong mix of flags. */
  public InputException(String cause) {
    super(cause);
  }

  /** A fault of a whole file. */
  public InputException(Object file, String cause) {
    super(file + ": " + cause);
  }

  /** A fault on one line, counted from 1. */
  public InputException(Object file, long line, String cause) {
    super(file + ", line " + line + ": " + cause);
  }

  /** A file that could not be read, with the cause in a user's words. */
  public static InputException unreadable(Object file, IOException failure) {
    String cause;
    if (failure instanceof NoSuchFileException) {
      cause = "no such file";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (failure instanceof EOFException) {
      cause = "the file is cut short";
    } else {
      cause = "cannot be read: " + failure.getMessage();
    }
    InputException exception = new InputException(file, cause);
    exception.initCause(failure);
    return exception;
  }
}
