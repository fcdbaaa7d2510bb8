package org.senserank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.senserank.internal.labels.LabelModel;
import org.senserank.internal.model.ModelFile;
import org.senserank.internal.senses.Model;

/**
 * The fitted numbers by which {@link Algorithm#SENSE_RANK} groups results and chooses labels. It
 * holds no words, so one model serves any language. Immutable; {@link Tuner} fits one.
 */
public final class SenseModel {
  private static final SenseModel SHIPPED = readShipped();

  private final Model fitted;
  private final LabelModel labels;

  SenseModel(Model fitted, LabelModel labels) {
    this.fitted = fitted;
    this.labels = labels;
  }

  /** The default, fitted to many kinds of text. */
  public static SenseModel shipped() {
    return SHIPPED;
  }

  /**
   * Reads a file that {@code senserank tune} wrote. The stream is left open. A file of version 1
   * holds only the grouping, and gets the shipped model's labels.
   *
   * @throws IllegalArgumentException if it holds no whole model of a known version
   */
  public static SenseModel read(InputStream in) throws IOException {
    ModelFile.Contents file = ModelFile.read(in, () -> SHIPPED.labels);
    return new SenseModel(file.grouping(), file.labels());
  }

  /** The content of the model's file. */
  public byte[] toBytes() {
    return ModelFile.write(fitted, labels).getBytes(StandardCharsets.UTF_8);
  }

  /** What the model multiplies a signal's weight by. */
  public double scale(Signal signal) {
    return fitted.scale(signal.key());
  }

  Model fitted() {
    return fitted;
  }

  LabelModel labels() {
    return labels;
  }

  private static SenseModel readShipped() {
    try (InputStream in = SenseModel.class.getResourceAsStream("shipped-model.txt")) {
      return read(Objects.requireNonNull(in, "The jar lacks its model"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
