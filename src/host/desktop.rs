//! The desktop's platform: one lasting thread for the advisors, and one for the disk.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::Disk;
use crate::console::{Advisors, Answer, Cartridge, Reply};
use crate::shell::{Chore, Platform, Task};

type Asked = (Task, Reply<Answer>);

pub struct Desktop {
    tasks: Sender<Asked>,
    chores: Sender<Chore>,
}

impl Desktop {
    pub fn start(cartridges: &'static [Cartridge], disk: Disk) -> io::Result<Self> {
        let ((tasks, asked), (chores, queued), disk) = (mpsc::channel(), mpsc::channel(), Arc::new(disk));
        let thread = |name: &str| std::thread::Builder::new().name(name.to_owned()).stack_size(16 << 20);
        let shared = Arc::clone(&disk);
        thread("disk").spawn(move || do_chores(&queued, &shared))?;
        thread("advisor").spawn(move || {
            let mut advisors = Advisors::new(cartridges);
            for next in &asked {
                serve(next, &mut advisors, &disk, Some(&asked));
            }
        })?;
        Ok(Self { tasks, chores })
    }
}

/// Long work gives answers as it goes, and after each lets the `waiting` questions go first.
fn serve((task, reply): Asked, advisors: &mut Advisors, disk: &Disk, waiting: Option<&Receiver<Asked>>) {
    let cartridges = advisors.cartridges;
    task.perform(advisors, disk, &reply.cancel, &mut |answer| {
        let goes_on = matches!(answer, Answer::Report(_));
        reply.give(answer);
        for next in waiting.filter(|_| goes_on).into_iter().flat_map(Receiver::try_iter) {
            serve(next, &mut Advisors::new(cartridges), disk, None);
        }
    });
}

/// A chore of many steps takes one whenever no other waits.
fn do_chores(queued: &Receiver<Chore>, disk: &Disk) {
    let mut begun = VecDeque::new();
    while let Some(mut chore) = queued.try_recv().ok().or_else(|| begun.pop_front()).or_else(|| queued.recv().ok()) {
        if chore(disk).is_continue() {
            begun.push_back(chore);
        }
    }
}

impl Platform for Desktop {
    fn now(&self) -> jiff::ZonedDateTime {
        jiff::ZonedDateTime::now()
    }

    fn ask(&self, task: Task, reply: Reply<Answer>) {
        let _ = self.tasks.send((task, reply));
    }

    fn queue(&self, chore: Chore) {
        let _ = self.chores.send(chore);
    }

    fn finish(&self) {
        let (done, wait) = mpsc::channel();
        self.queue(Box::new(move |_| std::ops::ControlFlow::Break(_ = done.send(()))));
        let _ = wait.recv();
    }
}
