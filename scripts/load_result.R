#!/usr/bin/env Rscript
# Loads the outcomes of a run or a sweep into a data frame, and prints it as CSV.
#
#     scripts/load_result.R RESULT.h5
library(hdf5r)

file <- H5File$new(commandArgs(trailingOnly = TRUE)[1], mode = "r")
outcomes <- file[["outcomes"]]

# Each dimension has a dataset of labels attached. R lists dimensions last first.
scales <- rev(h5attr(outcomes[["p"]], "DIMENSION_LIST"))
labels <- list()
for (scale in scales) {
  axis <- scale$dereference(obj = file)[[1]]
  labels[[h5attr(axis, "NAME")]] <- axis$read()
}

table <- expand.grid(labels)
for (name in c("p", "low", "high")) table[[name]] <- as.vector(outcomes[[name]]$read())
write.csv(table, row.names = FALSE)
file$close_all()
