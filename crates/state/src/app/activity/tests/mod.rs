//! Tests of activities: making, doing and collecting them.

mod activities;
mod answers;
mod collecting;
mod drafts;
mod outcomes;
mod plans;
mod reasoning;
mod written;
