//! Decides who holds the slots of one process. It neither waits nor reads a clock.
//!
//! A job needs a slot for each run of a program, and asks again between runs. Whoever has had the
//! least time goes first. That alone would leave a quick job behind a whole test of a program that
//! hangs, so there are as many *spare* slots as regular ones. A spare is lent to a job that has
//! had far less time than some holder of a regular slot, and is taken back, in the middle of a
//! run if need be, for a job that has had far less again.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Condvar};
use std::time::{Duration, Instant};

use pagella_sandbox::Interrupt;

use crate::ids::UserId;

/// People whose times differ by less than this are served in order of arrival, so that a rush of
/// ordinary jobs ends one by one and not all together at the end.
const SHARE: Duration = Duration::from_secs(4);
/// How long a job keeps a spare slot that a newcomer wants. It is ample for a game in MIPS.
const TRIAL: Duration = Duration::from_millis(150);
/// A job that lost this many runs waits for a regular slot, which bounds the work that is wasted.
const MOST_INTERRUPTIONS: u8 = 2;
/// A holder that starts no run for this long waits for something else, perhaps for another job.
const LONGEST_IDLE: Duration = Duration::from_secs(1);
/// How many jobs may wait in this process, and the size of their programs in all.
const MOST_WAITING: usize = 64;
const MOST_BYTES: usize = 128 << 20;

/// How much a job matters, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Urgency {
    /// Someone waits at a screen: an upload or a custom run.
    Live,
    /// Explanations, retries and scheduled refreshes.
    Upkeep,
    /// Regrades, previews and bulk uploads.
    Regrade,
}

impl Urgency {
    /// The time that such a job counts as having had already, when spare slots are lent.
    fn handicap(self) -> Duration {
        match self {
            Self::Live => Duration::ZERO,
            Self::Upkeep => SHARE,
            Self::Regrade => Duration::from_secs(24 * 3600),
        }
    }
}

/// Whom a job's time is charged to. A person's regrades do not count against their uploads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    /// `None` for work that is nobody's.
    pub person: Option<UserId>,
    /// Of the job.
    pub urgency: Urgency,
}

/// Which jobs are worth taking from the queue at the moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Opening {
    /// The least urgent kind.
    pub down_to: Urgency,
    /// People who have enough jobs here already.
    pub except: Vec<UserId>,
    pub is_spare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// It neither holds a slot nor wants one.
    Away,
    Waiting,
    Regular,
    Spare,
}

#[derive(Debug)]
pub(super) struct Job {
    owner: Owner,
    state: State,
    /// In runs that have ended.
    used: Duration,
    /// When its run began, or when it last got a slot or ended a run.
    since: Instant,
    is_running: bool,
    interrupt: Option<Arc<Interrupt>>,
    interruptions: u8,
    /// Nobody wants its result any more, so it goes when its run ends.
    is_abandoned: bool,
    pub bytes: usize,
    /// Signalled when it may be able to start a run.
    pub wake: Arc<Condvar>,
}

impl Job {
    fn used(&self, now: Instant) -> Duration {
        match self.is_running {
            true => self.used + now.saturating_duration_since(self.since),
            false => self.used,
        }
    }

    fn holds_a_slot(&self) -> bool {
        matches!(self.state, State::Regular | State::Spare)
    }

    fn grant(&mut self, slot: State, now: Instant) {
        self.state = slot;
        if !self.is_running {
            self.since = now;
        }
        self.wake.notify_all();
    }

    fn take_back(&mut self) {
        self.state = State::Waiting;
        if let Some(interrupt) = self.interrupt.take() {
            interrupt.raise();
            self.interruptions += 1;
        }
    }
}

/// What a job that asks to start a run is told.
pub(super) enum Start {
    /// With the means to kill the run, if its slot is a spare.
    Now(Option<Arc<Interrupt>>),
    Later,
    Never,
}

/// The jobs of one process, by their order of arrival.
#[derive(Debug)]
pub(super) struct Schedule {
    slots: usize,
    jobs: BTreeMap<u64, Job>,
    arrivals: u64,
    settled_at: Option<Instant>,
}

/// Each owner's time in all their jobs, with its handicap.
type Times = HashMap<Owner, Duration>;

fn is_far_less(time: Duration, than: Duration) -> bool {
    2 * time + TRIAL < than
}

impl Schedule {
    pub fn new(slots: usize) -> Self {
        Self {
            slots,
            jobs: BTreeMap::new(),
            arrivals: 0,
            settled_at: None,
        }
    }

    /// Adds a job, which waits for a slot from now on, and returns its number.
    pub fn join(&mut self, owner: Owner, now: Instant) -> u64 {
        self.arrivals += 1;
        let job = Job {
            owner,
            state: State::Waiting,
            used: Duration::ZERO,
            since: now,
            is_running: false,
            interrupt: None,
            interruptions: 0,
            is_abandoned: false,
            bytes: 0,
            wake: Arc::default(),
        };
        self.jobs.insert(self.arrivals, job);
        self.settle(now);
        self.arrivals
    }

    /// `None` once it has left.
    pub fn job(&mut self, id: u64) -> Option<&mut Job> {
        self.jobs.get_mut(&id)
    }

    /// Lets a job that wants another run compete for a slot again.
    pub fn ask(&mut self, id: u64, now: Instant) {
        if let Some(job) = self.job(id).filter(|job| !job.is_running) {
            job.state = State::Waiting;
            self.settle(now);
        }
    }

    /// Starts a run if the job holds a slot. A job makes one run at a time.
    pub fn start(&mut self, id: u64, now: Instant) -> Start {
        let Some(job) = self.job(id).filter(|job| !job.is_abandoned) else {
            return Start::Never;
        };
        if job.state == State::Away {
            job.state = State::Waiting;
        }
        if job.is_running || !job.holds_a_slot() {
            return Start::Later;
        }
        (job.is_running, job.since) = (true, now);
        job.interrupt = (job.state == State::Spare).then(Arc::default);
        Start::Now(job.interrupt.clone())
    }

    /// Ends a run. The job keeps its slot, since it will ask for the next at once.
    pub fn end(&mut self, id: u64, now: Instant) {
        let Some(job) = self.job(id) else { return };
        job.used = job.used(now);
        (job.is_running, job.since, job.interrupt) = (false, now, None);
        job.wake.notify_all();
        if job.is_abandoned {
            self.leave(id, now);
        }
    }

    /// Removes a job, as soon as it has no run under way.
    pub fn leave(&mut self, id: u64, now: Instant) {
        let Some(job) = self.job(id) else { return };
        job.is_abandoned = true;
        job.wake.notify_all();
        if !job.is_running {
            self.jobs.remove(&id);
            self.settle(now);
        }
    }

    /// Hands out the slots again, unless that was done within `age`.
    pub fn settle_if_stale(&mut self, now: Instant, age: Duration) {
        if self.settled_at.is_none_or(|then| now >= then + age) {
            self.settle(now);
        }
    }

    /// Hands out the slots as things stand. Time alone can change the outcome.
    fn settle(&mut self, now: Instant) {
        self.settled_at = Some(now);
        for job in self.jobs.values_mut() {
            let is_idle =
                !job.is_running && now.saturating_duration_since(job.since) > LONGEST_IDLE;
            if is_idle && job.holds_a_slot() {
                job.state = State::Away;
            }
        }
        let times = self.times(now);
        while let Some(id) = self.next_for_a_regular_slot(&times, now) {
            self.jobs
                .entry(id)
                .and_modify(|job| job.grant(State::Regular, now));
        }
        while let Some((id, loser)) = self.next_for_a_spare(&times) {
            if let Some(loser) = loser {
                self.jobs.entry(loser).and_modify(Job::take_back);
            }
            self.jobs
                .entry(id)
                .and_modify(|job| job.grant(State::Spare, now));
        }
    }

    /// What could start at once, if it came from the queue now.
    pub fn opening(&mut self, now: Instant) -> Option<Opening> {
        self.settle(now);
        let bytes: usize = self.jobs.values().map(|job| job.bytes).sum();
        let beyond_the_slots = self.jobs.len().saturating_sub(self.slots);
        if beyond_the_slots >= MOST_WAITING + self.slots {
            return None;
        }
        if self.in_state(State::Regular).count() < self.slots {
            return Some(Opening {
                down_to: Urgency::Regrade,
                except: Vec::new(),
                is_spare: false,
            });
        }
        if bytes >= MOST_BYTES {
            return None;
        }
        // The second half of the room is kept for uploads of people who have no other job here.
        let (kinds, most_each) = match beyond_the_slots >= MOST_WAITING / 2 {
            true => (&[Urgency::Live][..], 1),
            false => (&[Urgency::Upkeep, Urgency::Live][..], 2),
        };
        let times = self.times(now);
        let mut kinds = kinds.iter().copied();
        let down_to = kinds.find(|kind| self.spare_for(kind.handicap(), &times).is_some())?;
        let live = self.jobs.values().map(|job| job.owner);
        let live = live.filter(|owner| owner.urgency == Urgency::Live);
        let mut people: Vec<_> = live.filter_map(|owner| owner.person).collect();
        people.sort_unstable_by_key(|person| person.0);
        let each = people.chunk_by(UserId::eq);
        let except = each.filter(|jobs| jobs.len() >= most_each);
        Some(Opening {
            down_to,
            except: except.map(|jobs| jobs[0]).collect(),
            is_spare: true,
        })
    }

    fn in_state(&self, state: State) -> impl Iterator<Item = (u64, &Job)> {
        let jobs = self.jobs.iter().map(|(id, job)| (*id, job));
        jobs.filter(move |(_, job)| job.state == state)
    }

    fn times(&self, now: Instant) -> Times {
        let mut times = Times::new();
        for job in self.jobs.values() {
            let handicap = job.owner.urgency.handicap();
            *times.entry(job.owner).or_insert(handicap) += job.used(now);
        }
        times
    }

    fn owners_in(&self, state: State) -> Vec<Owner> {
        self.in_state(state).map(|(_, job)| job.owner).collect()
    }

    fn next_for_a_regular_slot(&self, times: &Times, now: Instant) -> Option<u64> {
        let holders = self.owners_in(State::Regular);
        if holders.len() >= self.slots {
            return None;
        }
        let shares = |time: Duration| time.as_secs() / SHARE.as_secs();
        let place = |&(id, job): &(u64, &Job)| {
            let owner = job.owner;
            let (all, own) = (shares(times[&owner]), shares(job.used(now)));
            (owner.urgency, holders.contains(&owner), all, own, id)
        };
        let wanting = self
            .in_state(State::Waiting)
            .chain(self.in_state(State::Spare));
        wanting.min_by_key(place).map(|(id, _)| id)
    }

    /// The job, and the one whose slot it takes if none is free.
    fn next_for_a_spare(&self, times: &Times) -> Option<(u64, Option<u64>)> {
        let holders = [State::Regular, State::Spare].map(|state| self.owners_in(state));
        let holders = holders.concat();
        let may_borrow = |(_, job): &(u64, &Job)| {
            job.interruptions < MOST_INTERRUPTIONS && !holders.contains(&job.owner)
        };
        let borrowers = self.in_state(State::Waiting).filter(may_borrow);
        let (time, id) = borrowers.map(|(id, job)| (times[&job.owner], id)).min()?;
        Some((id, self.spare_for(time, times)?))
    }

    /// Whether someone who has had this much time gets a spare slot, and whose.
    fn spare_for(&self, time: Duration, times: &Times) -> Option<Option<u64>> {
        let heaviest = |state| {
            let holders = self.in_state(state);
            let (most, id) = holders.map(|(id, job)| (times[&job.owner], id)).max()?;
            is_far_less(time, most).then_some(id)
        };
        heaviest(State::Regular)?;
        if self.in_state(State::Spare).count() < self.slots {
            return Some(None);
        }
        heaviest(State::Spare).map(Some)
    }
}
