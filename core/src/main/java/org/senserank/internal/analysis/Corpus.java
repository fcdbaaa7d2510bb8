package org.senserank.internal.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Documents as sentences of terms, in flat arrays. Documents, sentences, tokens and terms are each
 * numbered from 0 in the order that they first come; a token is one occurrence of a term. For use
 * by one thread.
 */
public final class Corpus {
  /** The {@link #prefix} of a short word. */
  public static final long NO_PREFIX = 0;

  /** The {@link #prefix} of a word in Han characters. */
  public static final long IDEOGRAPHIC = 1;

  private static final int CHARS_PER_TOKEN = 8;
  private static final int CHARS_PER_CHECK = 10_000;

  private final TextAnalyzer analyzer;
  private final int[] firstSentences;
  private final String[] passages;
  private final IdTable stems;
  private Word[] usualWords;

  /** By term: how many more tokens have its usual word's length than have another. */
  private int[] leads;

  private int sentences;
  private int[] firstTokens;
  private int[] passageNumbers;
  private int tokens;
  private int[] terms;
  private int[] starts;
  private byte[] lengths;
  private byte[] gaps;

  /**
   * Analyses documents.
   *
   * @param documents for each document its passages, such as title and snippet; they may hold HTML
   * @param checkpoint run between documents, every few thousand characters
   */
  public Corpus(List<List<String>> documents, TextAnalyzer analyzer, Runnable checkpoint) {
    this.analyzer = analyzer;
    long chars = 0;
    int passageCount = 0;
    for (List<String> document : documents) {
      for (String passage : document) {
        chars += passage.length();
        passageCount++;
      }
    }
    int expected = (int) Math.min(1 << 22, chars / CHARS_PER_TOKEN + 16);
    // Heaps' law: a vocabulary grows far more slowly than its text.
    int vocabulary = (int) (6 * Math.pow(expected, 0.66));
    stems = new IdTable(vocabulary);
    usualWords = new Word[vocabulary];
    leads = new int[vocabulary];
    terms = new int[expected];
    starts = new int[expected];
    lengths = new byte[expected];
    gaps = new byte[expected];
    firstTokens = new int[expected / 4];
    passageNumbers = new int[expected / 4];
    passages = new String[passageCount];
    firstSentences = new int[documents.size() + 1];

    Reader reader = new Reader();
    int document = 0;
    for (List<String> texts : documents) {
      reader.read(texts);
      firstSentences[++document] = sentences;
      if (reader.charsSinceCheck > CHARS_PER_CHECK) {
        reader.charsSinceCheck = 0;
        checkpoint.run();
      }
    }
    firstTokens[sentences] = tokens;
  }

  /** The locale of the documents' language. */
  public Locale locale() {
    return analyzer.locale();
  }

  public int documentCount() {
    return firstSentences.length - 1;
  }

  public int sentenceCount() {
    return sentences;
  }

  public int tokenCount() {
    return tokens;
  }

  public int termCount() {
    return stems.size();
  }

  /** A document's sentences run from this up to the next document's; the count is a valid end. */
  public int firstSentence(int document) {
    return firstSentences[document];
  }

  /** A sentence's tokens run from this up to the next sentence's; the count is a valid end. */
  public int firstToken(int sentence) {
    return firstTokens[sentence];
  }

  /** A document's tokens run from this up to the next document's; the count is a valid end. */
  public int firstTokenOfDocument(int document) {
    return firstTokens[firstSentences[document]];
  }

  /** The sentence that a token is in. */
  public int sentenceOf(int token) {
    int found = Arrays.binarySearch(firstTokens, 0, sentences, token);
    return found >= 0 ? found : -found - 2;
  }

  public int term(int token) {
    return terms[token];
  }

  /** The {@link Gap} before a token. */
  public byte gap(int token) {
    return gaps[token];
  }

  /**
   * The usual way in which the documents write a term, in lower case. An index without stems counts
   * each form by itself, and a rare form would make a common word look rare.
   */
  public String spelling(int term) {
    return usualWords[term].spelling();
  }

  /** The fingerprint of the first letters of a term's {@link #spelling}. */
  public long prefix(int term) {
    return usualWords[term].prefix();
  }

  /** The plain text of the passage that a sentence is in. */
  public String passage(int sentence) {
    return passages[passageNumbers[sentence]];
  }

  /** The place of a sentence's passage among all the passages that were given. */
  public int passageNumber(int sentence) {
    return passageNumbers[sentence];
  }

  /** Where a token begins in its {@link #passage}. */
  public int start(int token) {
    return starts[token];
  }

  /** Where a token ends in its {@link #passage}. */
  public int end(int token) {
    return starts[token] + lengths[token];
  }

  /** The terms of other text, such as a query; -1 for a term that no document has. */
  public int[] termsOf(String text) {
    WordBuffer words = new WordBuffer();
    analyzer.analyse(text, words);
    return IntStream.range(0, words.size()).map(i -> stems.find(words.word(i).stem())).toArray();
  }

  /** Appends documents to the corpus. */
  private final class Reader {
    private final WordBuffer words = new WordBuffer();
    private final ForeignLanguage foreignLanguage = new ForeignLanguage();
    private int passageNumber = -1;
    private int lastEnd;
    private long charsSinceCheck;

    void read(List<String> texts) {
      words.clear();
      int[] firstWords = new int[texts.size() + 1];
      for (int text = 0; text < texts.size(); text++) {
        String passage = Markup.toText(texts.get(text));
        passages[passageNumber + 1 + text] = passage;
        charsSinceCheck += passage.length();
        analyzer.analyse(passage, words);
        firstWords[text + 1] = words.size();
        countForeignStopWords(passage, firstWords[text]);
      }
      long foreignStopList = foreignLanguage.stopList(words.size(), words.stopWordCount());
      for (int text = 0; text < texts.size(); text++) {
        String passage = passages[++passageNumber];
        lastEnd = -1;
        for (int i = firstWords[text]; i < firstWords[text + 1]; i++) {
          if ((words.word(i).stopLists() & foreignStopList) == 0) {
            addToken(passage, words.word(i), words.start(i));
          }
        }
      }
    }

    private void countForeignStopWords(String passage, int firstWord) {
      for (int i = firstWord; analyzer.isBuiltIn() && i < words.size(); i++) {
        Word word = words.word(i);
        // Single letters are initials and variables as often as stop words.
        if (word.stopLists() != 0 && word.length() > 1) {
          foreignLanguage.count(word, Character.isUpperCase(passage.charAt(words.start(i))));
        }
      }
    }

    private void addToken(String passage, Word word, int start) {
      byte gap = lastEnd < 0 ? Gap.SENTENCE : Gap.between(passage, lastEnd, start);
      if (gap == Gap.SENTENCE) {
        beginSentence();
      }
      if (tokens == terms.length) {
        growTokens();
      }
      terms[tokens] = termOf(word);
      starts[tokens] = start;
      lengths[tokens] = (byte) word.length();
      gaps[tokens++] = gap;
      lastEnd = start + word.length();
    }

    private int termOf(Word word) {
      int term = stems.add(word.stem());
      if (term == leads.length) {
        usualWords = Arrays.copyOf(usualWords, term * 2);
        leads = Arrays.copyOf(leads, term * 2);
      }
      // Boyer and Moore's majority vote, with a form known by its length.
      if (leads[term] == 0) {
        usualWords[term] = word;
      }
      leads[term] += usualWords[term].length() == word.length() ? 1 : -1;
      return term;
    }

    private void beginSentence() {
      if (sentences + 1 == firstTokens.length) {
        firstTokens = Arrays.copyOf(firstTokens, firstTokens.length * 2);
        passageNumbers = Arrays.copyOf(passageNumbers, firstTokens.length);
      }
      firstTokens[sentences] = tokens;
      passageNumbers[sentences++] = passageNumber;
    }

    private void growTokens() {
      int capacity = tokens + tokens / 2;
      terms = Arrays.copyOf(terms, capacity);
      starts = Arrays.copyOf(starts, capacity);
      lengths = Arrays.copyOf(lengths, capacity);
      gaps = Arrays.copyOf(gaps, capacity);
    }
  }
}
