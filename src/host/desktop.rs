//! The desktop's platform: one lasting thread for the advisors, and one for the disk.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::network::{self, Page, Server};
use super::{Disk, bot, ffmpeg};
use crate::console::{Advisors, Answer, Cartridge, Reply};
use crate::room::relay::Limits;
use crate::room::{Address, Cable, Secret};
use crate::shell::{Chore, Platform, Task};
use crate::store::cause;
use crate::text::{Language, Text};

type Asked = (Task, Reply<Answer>);

pub struct Desktop {
    tasks: Sender<Asked>,
    chores: Sender<Chore>,
    cartridges: &'static [Cartridge],
    language: Language,
    /// The relays that it has started, each with where it was asked to listen.
    relays: RefCell<Vec<(String, Address)>>,
    /// The command of `--bot`.
    pub bot: Option<String>,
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
        let language = Language::preferred(sys_locale::get_locales());
        Ok(Self { tasks, chores, cartridges, language, relays: RefCell::default(), bot: None })
    }

    /// It runs until the process ends.
    fn start_relay(&self, listen: &str) -> io::Result<String> {
        let listener = if listen.is_empty() { network::listen_for_neighbours()? } else { TcpListener::bind(listen)? };
        let (address, cartridges) = (format!("http://{}/", listener.local_addr()?), self.cartridges);
        std::thread::Builder::new().name("relay".to_owned()).spawn(move || {
            let page = Page::find().and_then(|folder| Page::read(&folder).ok()).unwrap_or_default();
            Server { listener, page, limits: Limits::USUAL, proxies: Vec::new() }.run(cartridges)
        })?;
        Ok(address)
    }
}

/// Long work gives answers as it goes, and after each lets the `waiting` questions go first.
fn serve((task, reply): Asked, advisors: &mut Advisors, disk: &Disk, waiting: Option<&Receiver<Asked>>) {
    let cartridges = advisors.cartridges;
    task.perform(advisors, ffmpeg::clip_writer, disk, &reply.cancel, &mut |answer| {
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

    fn language(&self) -> Language {
        self.language
    }

    fn ask(&self, task: Task, reply: Reply<Answer>) {
        let _ = self.tasks.send((task, reply));
    }

    fn queue(&self, chore: Chore) {
        let _ = self.chores.send(chore);
    }

    fn secret(&self) -> Result<Secret, Text> {
        super::secret()
    }

    fn dial(&self, address: &str) -> Box<dyn Cable> {
        network::dial(address)
    }

    fn own_relay(&self, listen: &str) -> Result<Address, Text> {
        let mut relays = self.relays.borrow_mut();
        if let Some((_, address)) = relays.iter().find(|(asked, address)| asked == listen || address.host() == listen) {
            return Ok(address.clone());
        }
        let started = self.start_relay(listen).map_err(|error| text!("friend-cannot-listen", cause = cause(&error)))?;
        Ok(relays.push_mut((listen.to_owned(), started.parse()?)).1.clone())
    }

    fn is_own(&self, relay: &Address) -> bool {
        relay.is_on_this_machine() || self.relays.borrow().iter().any(|(_, own)| own == relay)
    }

    fn has_page(&self) -> bool {
        Page::find().is_some()
    }

    fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    fn start_bot(&self) -> Result<Box<dyn Cable>, Text> {
        let command = self.bot.as_deref().ok_or_else(|| text!("friend-no-bot"))?;
        bot::start(command).map_err(|error| text!("friend-bot-cannot-start", cause = cause(&error)))
    }

    fn finish(&self) {
        let (done, wait) = mpsc::channel();
        self.queue(Box::new(move |_| std::ops::ControlFlow::Break(_ = done.send(()))));
        let _ = wait.recv();
    }
}
