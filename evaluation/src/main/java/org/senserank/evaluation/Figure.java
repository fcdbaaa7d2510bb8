package org.senserank.evaluation;

/**
 * One further column beside a method's scores.
 *
 * @param key its name in JSON and CSV
 * @param heading its name in a table
 * @param value NaN if the method has none
 */
public record Figure(String key, String heading, double value) {}
