package org.senserank;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.senserank.internal.senses.Model;
import org.senserank.internal.senses.ModelFile;

/**
 * The fitted numbers by which {@link Algorithm#SENSE_RANK} groups results. It holds no words, so
 * one model serves any language. Immutable; {@link Tuner} fits one.
 */
public final class SenseModel {
  private static final SenseModel SHIPPED = readShipped();

  private final Model fitted;

  SenseModel(Model fitted) {
    this.fitted = fitted;
  }

  /** The default, fitted to ten kinds of text. */
  public static SenseModel shipped() {
    return SHIPPED;
  }

  /**
   * Reads a file that {@code senserank tune} wrote. The stream is left open.
   *
   * @throws IllegalArgumentException if it holds no whole model of a known version
   */
  public static SenseModel read(InputStream in) throws IOException {
    return new SenseModel(ModelFile.read(in));
  }

  /** The content of the model's file. */
  public byte[] toBytes() {
    return ModelFile.write(fitted).getBytes(StandardCharsets.UTF_8);
  }

  /** What the model multiplies a signal's weight by. */
  public double scale(Signal signal) {
    return fitted.scale(signal.key());
  }

  Model fitted() {
    return fitted;
  }

  private static SenseModel readShipped() {
    try (InputStream in = SenseModel.class.getResourceAsStream("shipped-model.txt")) {
      return read(Objects.requireNonNull(in, "The jar lacks its model"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
