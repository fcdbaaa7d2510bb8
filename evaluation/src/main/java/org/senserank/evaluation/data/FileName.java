package org.senserank.evaluation.data;

/** Makes a method's or a data set's name safe as the name of a file or folder. */
public final class FileName {
  private FileName() {}

  public static String of(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}_]+", "-");
  }
}
