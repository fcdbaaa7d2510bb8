package org.senserank.evaluation.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.input.OutputFile;

/** Writes a report's files: the page, a CSV file for each sheet, and all sheets as JSON. */
final class ReportFolder {
  private ReportFolder() {}

  /** The keys of {@code about} lead the JSON file. */
  static void write(Path folder, HtmlPage page, Map<String, Object> about, List<Sheet> sheets)
      throws IOException {
    Map<String, Object> json = new LinkedHashMap<>(about);
    for (Sheet sheet : sheets) {
      if (!sheet.rows().isEmpty()) {
        sheet.writeCsv(folder);
        json.put(sheet.name(), sheet.rows());
      }
    }
    OutputFile.write(
        folder.resolve("report.json"),
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(json));
    page.write(folder.resolve(Report.PAGE));
  }
}
