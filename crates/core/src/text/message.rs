//! Defines messages, which say what the app has to say before any language is chosen.

use super::MessageId;

/// A `Message` is the id of a sentence in the Fluent files, with the values for its placeholders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The sentence to translate.
    pub id: MessageId,
    /// The name and the value of each placeholder.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// An `Argument` is the value for one placeholder in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A whole number, which can also select a plural form.
    Number(i64),
    /// Text that is shown as it is and is never read as markup. It can also select a variant.
    Text(String),
    /// Coordinates or a formula, which are kept on one line.
    Formula(String),
    /// A name that is itself translated.
    Name(MessageId),
    /// A nested message that has arguments of its own.
    Message(Box<Message>),
}

impl Message {
    /// Returns a message with no arguments.
    pub const fn new(id: MessageId) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// Adds the value for the placeholder called `name`.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Returns the value for the placeholder called `name`.
    pub(super) fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(own, _)| *own == name).map(|(_, argument)| argument)
    }
}

/// Builds a [`Message`], as in `message!("id", name = value, other)`. A bare name passes the
/// variable of that name.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $($arguments:tt)*)?) => { $crate::message!($crate::id!($id) $(, $($arguments)*)?) };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<char> for Argument {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<MessageId> for Argument {
    fn from(name: MessageId) -> Self {
        Self::Name(name)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message.into())
    }
}
