package org.senserank.input;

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
}
