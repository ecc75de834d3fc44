//! Tests of saving tables and charts.

mod reports;
