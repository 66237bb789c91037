"""Spreadsheets: `workbook` and `delimited` find the cells, and `grid` makes titles, notes and tables of them."""
