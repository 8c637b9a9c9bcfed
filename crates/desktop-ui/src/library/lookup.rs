//! Reading files in the background, for a query that changes as the player types and clicks.

use client_core::Home;

use crate::shell::{Shell, Task, blocking};

/// The latest answer, which stays on show until the next has come. One question is asked at a time,
/// so those that the player passes through meanwhile are never asked.
pub(super) struct Lookup<Question, Answer> {
    asked: Option<Question>,
    task: Option<Task<Answer>>,
    answer: Option<Answer>,
}

impl<Question, Answer> Default for Lookup<Question, Answer> {
    fn default() -> Self {
        Self { asked: None, task: None, answer: None }
    }
}

impl<Question: PartialEq, Answer: Send + 'static> Lookup<Question, Answer> {
    /// Sees that `question` gets answered, by the work that `prepare` gives.
    pub(super) fn ask<Work: FnOnce(&Home) -> Answer + Send + 'static>(
        &mut self,
        shell: &Shell,
        question: Question,
        prepare: impl FnOnce() -> Work,
    ) -> Option<&Answer> {
        self.answer = Task::take(&mut self.task).or(self.answer.take());
        if self.task.is_none() && self.asked.as_ref() != Some(&question) {
            let (home, work) = (shell.home.clone(), prepare());
            self.task = Some(shell.background.spawn(blocking(move || work(&home))));
            self.asked = Some(question);
        }
        self.answer.as_ref()
    }

    /// Makes the next call of [`ask`](Self::ask) do the work again, even for the same question.
    pub(super) fn refresh(&mut self) {
        self.asked = None;
    }
}
