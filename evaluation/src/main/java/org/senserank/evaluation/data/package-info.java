/**
 * Labelled result lists in the four-file format of SemEval-2013 Task 11, and the files that go with
 * them. Start at {@link org.senserank.evaluation.data.DataSet#read}. A data set is held in memory.
 */
package org.senserank.evaluation.data;
