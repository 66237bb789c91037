"""Spreadsheets: `grid` finds the cells of any, and `document` reads them as contract paper."""
