package org.senserank.cli.cluster;

import java.util.regex.Pattern;
import org.senserank.input.InputException;

/** Text that people take for a result list, and how to get one from it. */
enum ForeignFormat {
  WEB_OF_SCIENCE(
      "\\A\\s*+(?:FN [^\\t]*\\R+VR \\d|PT [A-Z]\\R)",
      "a Web of Science tagged file; export a 'Tab delimited file', and add --title-field TI"
          + " --text-field AB"),
  RIS("\\A(?:[^,;\\t]*?\\R)?TY  - \\w+\\s*$", "a RIS file; " + ForeignFormat.BY_REFERENCE_MANAGER),
  BIBTEX("\\A(?:%.*\\R|\\s)*+@\\w+\\s*\\{", "a BibTeX file; " + ForeignFormat.BY_REFERENCE_MANAGER),
  MEDLINE("\\A\\s*+PMID- \\d", "a PubMed (MEDLINE) file; " + ForeignFormat.BY_REFERENCE_MANAGER),
  ENDNOTE("\\A\\s*+%0 \\w", "an EndNote tagged file; " + ForeignFormat.BY_REFERENCE_MANAGER),
  HTML(
      "(?i)\\A\\s*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!doctype html|html|table)\\b",
      "an HTML page; save the search's JSON or XML response, or export a CSV file"),
  WARC("\\AWARC/\\d", "a WARC file; 'senserank graph docs --warc' turns it into JSON"),
  MARKDOWN_TABLE(
      "\\A(?:.*\\R){1,5}?\\|? *+:?-{3,}+:? *+\\|[-:| ]*+$",
      "a Markdown table; paste it into a spreadsheet, and save it as CSV UTF-8"),
  FENCED("\\A\\s*+```\\w*+\\s++[\\[{<]", "in a Markdown fence; delete the lines with ```");

  private static final String BY_REFERENCE_MANAGER =
      "export CSV instead, or open it in a reference manager such as Zotero and export CSV there";

  private final Pattern start;
  private final String advice;

  ForeignFormat(String start, String advice) {
    this.start = Pattern.compile(start, Pattern.MULTILINE);
    this.advice = advice;
  }

  /** Throws if the file begins as one of these formats does. */
  static void refuse(String file, String start) {
    for (ForeignFormat format : values()) {
      if (format.start.matcher(start).lookingAt()) {
        throw new InputException(file, "is " + format.advice);
      }
    }
  }
}
