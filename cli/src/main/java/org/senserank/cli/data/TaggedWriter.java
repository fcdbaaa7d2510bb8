package org.senserank.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.input.InputException;
import org.senserank.input.OutputFile;

/**
 * Writes a tagged collection: {@code NAME.jsonl.gz}, with the queries' hits in {@code
 * NAME.hits.tsv} beside it. Word counts are taken from the file, so it also holds the documents
 * that are no hits, and all text is whole and as stored.
 */
final class TaggedWriter implements SetWriter {
  private static final String SUFFIX = ".jsonl.gz";
  private static final ObjectMapper JSON = new ObjectMapper();

  record Line(String id, String title, String text, List<String> tags) {}

  private final Path documentsFile;
  private final Path hitsFile;
  private final int sampleSize;
  private final Output output;
  private final Map<String, LabelledHit> hitsById = new LinkedHashMap<>();
  private final StringBuilder hitRows = new StringBuilder("query\tid\n");
  private boolean lacksHitsFile;

  /** Refuses to replace a collection, as its tags may have been corrected since. */
  TaggedWriter(Path out, int sampleSize, Output output) {
    this.sampleSize = sampleSize;
    this.output = output;
    if (!out.toString().endsWith(SUFFIX)) {
      throw new InputException(out, "with --tag-field, --out names a file NAME" + SUFFIX);
    }
    documentsFile = out;
    hitsFile = Path.of(out.toString().replaceFirst("jsonl\\.gz$", "hits.tsv"));
    for (Path file : List.of(documentsFile, hitsFile)) {
      if (Files.exists(file)) {
        throw new InputException(file, "exists; choose another name, or remove it");
      }
      OutputFile.checkWritable(file);
    }
  }

  @Override
  public List<String> scoredLabels(LabelledHit hit) {
    return hit.labels();
  }

  @Override
  public void add(String query, List<LabelledHit> hits) {
    for (LabelledHit hit : hits) {
      hitsById.putIfAbsent(hit.id(), hit);
      hitRows.append(cell(query)).append('\t').append(cell(hit.id())).append('\n');
    }
  }

  /** An id must read the same in both files, so it is quoted and never changed. */
  private static String cell(String text) {
    return text.matches("(?s)\".*|.*[\\t\\n\\r].*") ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  @Override
  public List<String> finish(HitSource source) {
    long documents = source.survey().documents();
    OutputFile.write(
        documentsFile,
        file -> {
          try (OutputStream out = new GZIPOutputStream(file);
              Progress progress = output.progress("Reading", Math.min(documents, sampleSize))) {
            for (LabelledHit hit : hitsById.values()) {
              write(hit, out);
            }
            EvenSample sample = new EvenSample(source, sampleSize);
            for (List<LabelledHit> page = sample.next(); !page.isEmpty(); page = sample.next()) {
              for (LabelledHit document : page) {
                if (!hitsById.containsKey(document.id())) {
                  write(document, out);
                }
              }
              progress.stepBy(page.size());
            }
          }
        });
    lacksHitsFile = true;
    OutputFile.write(hitsFile, hitRows.toString().getBytes(UTF_8));
    lacksHitsFile = false;
    return documents <= sampleSize
        ? List.of()
        : List.of(
            "Besides the hits, it holds an even sample of "
                + sampleSize
                + " of the "
                + documents
                + " documents. For more, raise --sample.");
  }

  private static void write(LabelledHit hit, OutputStream out) throws IOException {
    out.write(JSON.writeValueAsBytes(new Line(hit.id(), hit.title(), hit.text(), hit.labels())));
    out.write('\n');
  }

  @Override
  public void close() throws IOException {
    if (lacksHitsFile) {
      Files.deleteIfExists(documentsFile);
    }
  }
}
