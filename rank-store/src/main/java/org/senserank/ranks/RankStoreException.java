package org.senserank.ranks;

import java.io.IOException;
import java.nio.file.Path;

/** A file that cannot serve as a rank store. The message names the file and the cause. */
public final class RankStoreException extends IOException {
  private static final long serialVersionUID = 1;

  RankStoreException(Path file, String cause) {
    super(file + ": " + cause);
  }
}
