//! Tests of what is kept between visits and between tabs.

mod storing;
