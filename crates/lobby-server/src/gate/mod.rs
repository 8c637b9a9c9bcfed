//! Who may sign in. Its calls block on the database and on argon2.

mod tries;

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use subtle::ConstantTimeEq;
use wire_protocol::{
    Farewell, Name, Password, PasswordChange, PlayerKind, Proof, Refusal, Secret, SignIn,
};

pub(crate) use self::tries::Tries;
use crate::{
    Config, Limits,
    store::{Account, Entry, PlayerId, PlayerRecord, Store, StoreError},
    throttle::{Buckets, Origin, OwnBuckets},
};

/// The fewest characters in a player's password.
pub const SHORTEST_PASSWORD: u8 = 6;

/// Checks the names, secrets and passwords of those who sign in.
#[derive(Debug)]
pub struct Gate {
    store: Arc<dyn Store>,
    /// The lobby's password, and its limits.
    settings: Mutex<(Option<Password>, Limits)>,
    buckets: Arc<dyn Buckets>,
    /// The mark of the lobby's own computer, which needs no place on the roster.
    own_mark: Option<Secret>,
}

impl From<StoreError> for Farewell {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the database failed during a sign-in");
        Self::Storage
    }
}

impl Gate {
    /// A gate with the config's password and limits.
    pub fn new(store: Arc<dyn Store>, config: &Config) -> Self {
        let settings = Mutex::new((config.password.clone(), config.limits));
        Self { store, settings, buckets: Arc::new(OwnBuckets::default()), own_mark: None }
    }

    /// Counts wrong guesses in `buckets`, which the nodes of a cluster share.
    pub(crate) fn with_buckets(self, buckets: Arc<dyn Buckets>) -> Self {
        Self { buckets, ..self }
    }

    /// Treats whoever signs in with this machine mark as the lobby's own computer player.
    pub(crate) fn with_own_mark(self, mark: Secret) -> Self {
        Self { own_mark: Some(mark), ..self }
    }

    /// Goes by this config's password and limits from now on. Wrong guesses are not forgotten.
    pub fn configure(&self, config: &Config) {
        *self.settings() = (config.password.clone(), config.limits);
    }

    /// The account of a player who signs in from `address`. A free name becomes theirs. `now` is
    /// for the rate limits, and `time` is the same moment in seconds since 1970.
    ///
    /// # Errors
    /// Why they may not come in.
    pub fn admit(
        &self,
        sign_in: &SignIn,
        address: IpAddr,
        now: Instant,
        time: i64,
    ) -> Result<Account, Farewell> {
        let origin = Origin::from(address);
        self.check_lobby_password(sign_in, origin, now)?;
        let known = self.player(&sign_in.name)?;
        let mark = sign_in.mark.filter(|mark| !self.is_own(mark));
        let is_own_computer = mark != sign_in.mark;
        if let Some(banned) = known.as_ref().filter(|player| player.banned) {
            // The player may have been banned before this machine's mark was noted.
            if self.store.knows_machine(banned.id, sign_in.secret.into())? {
                self.note_mark(banned.id, mark, time);
            }
            return Err(Farewell::Banned);
        }
        if !is_own_computer {
            self.check_entry(known.as_ref(), mark)?;
        }
        let mut player = match known {
            Some(player) => player,
            // Codes are given only to existing players, so the name is mistyped and must not be
            // registered.
            None if matches!(sign_in.proof, Some(Proof::Code(_))) => {
                return Err(Farewell::WrongProof);
            }
            None => self.register(sign_in, origin, now, time)?,
        };
        let is_known = self.store.knows_machine(player.id, sign_in.secret.into())?;
        // A code signs out the other machines, so it is redeemed on a known machine too.
        if !is_known || matches!(sign_in.proof, Some(Proof::Code(_))) {
            match self.check_proof(&player, sign_in, origin, now, time) {
                Ok(()) => player = self.store.player_by_id(player.id)?,
                Err(Farewell::WrongProof | Farewell::Throttled) if is_known => {}
                Err(why) => return Err(why),
            }
        }
        if (player.kind, sign_in.kind) == (PlayerKind::Person, PlayerKind::Bot) {
            self.store.mark_as_bot(player.id)?;
            player.kind = PlayerKind::Bot;
        }
        self.note_mark(player.id, mark, time);
        Ok(self.store.account(player, time)?)
    }

    /// Sets a player's password, and signs out all their other machines.
    ///
    /// # Errors
    /// If it is too short, if the old one is missing or wrong, or if it cannot be stored.
    pub fn set_password(
        &self,
        player: PlayerId,
        change: &PasswordChange,
        now: Instant,
        time: i64,
    ) -> Result<(), Refusal> {
        if change.new.characters() < SHORTEST_PASSWORD.into() {
            return Err(Refusal::ShortPassword(SHORTEST_PASSWORD));
        }
        let mut player = self.store.player_by_id(player)?;
        if player.password_hash.is_some() {
            let old = change.old.as_ref().ok_or(Refusal::OldPasswordNeeded)?;
            if !Tries::Change(player.id).take(&*self.buckets, now)? {
                return Err(Refusal::TooFast);
            }
            match old {
                Proof::Password(old) if is_password_of(&player, old) => {}
                Proof::Code(code)
                    if self.store.redeem_code(
                        player.id,
                        (*code).into(),
                        change.secret.into(),
                        time,
                    )? =>
                {
                    player.password_hash = None;
                }
                _ => return Err(Refusal::WrongOldPassword),
            }
            Tries::Change(player.id).refund(&*self.buckets, now);
        }
        let hash =
            Argon2::default().hash_password(change.new.expose()).map_err(|_| Refusal::Storage)?;
        let is_set =
            self.store.replace_password(&player, &hash.to_string(), change.secret.into())?;
        is_set.then_some(()).ok_or(Refusal::WrongOldPassword)
    }

    /// Forgets the player's machine that has `secret`.
    ///
    /// # Errors
    /// If they have no password to get back in with, or the database fails.
    pub fn sign_out(&self, player: PlayerId, secret: &Secret) -> Result<(), Refusal> {
        if self.store.player_by_id(player)?.password_hash.is_none() {
            return Err(Refusal::NoPassword);
        }
        Ok(self.store.remove_machine(player, (*secret).into())?)
    }

    /// The player who has this name or, if nobody has, who had it until they were renamed.
    fn player(&self, name: &Name) -> Result<Option<PlayerRecord>, StoreError> {
        self.store.player(name)?.map_or_else(|| self.store.formerly(name), |it| Ok(Some(it)))
    }

    /// A failure is only logged, since players must get in on a full disk too.
    fn note_mark(&self, player: PlayerId, mark: Option<Secret>, time: i64) {
        if let Some(Err(error)) = mark.map(|mark| self.store.note_mark(player, mark.into(), time)) {
            tracing::warn!(%error, "cannot note a player's machine");
        }
    }

    fn is_own(&self, mark: &Secret) -> bool {
        self.own_mark.is_some_and(|own| own.0.ct_eq(&mark.0).into())
    }

    /// Applies the roster and the bans on machines. A banned machine still admits players who
    /// already have a name, since a classroom's machines are shared. Guest names are not admitted,
    /// since every machine has one that a banned player could use.
    fn check_entry(
        &self,
        player: Option<&PlayerRecord>,
        mark: Option<Secret>,
    ) -> Result<(), Farewell> {
        if player.is_some_and(|player| player.is_on_roster) {
            return Ok(());
        }
        if self.store.house_rules()?.entry == Entry::Roster {
            return Err(Farewell::NotOnRoster);
        }
        match mark.filter(|_| player.is_none_or(|player| is_guest(&player.name))) {
            Some(mark) if self.store.is_mark_banned(mark.into())? => Err(Farewell::MachineBanned),
            _ => Ok(()),
        }
    }

    fn check_lobby_password(
        &self,
        sign_in: &SignIn,
        origin: Origin,
        now: Instant,
    ) -> Result<(), Farewell> {
        let Some(right) = self.settings().0.clone() else { return Ok(()) };
        let given = sign_in.lobby_password.as_ref().ok_or(Farewell::LobbyPasswordNeeded)?;
        let is_right = bool::from(given.expose().ct_eq(right.expose()));
        let attempt = |tries: Tries| tries.attempt(&*self.buckets, is_right, now);
        let may_try = attempt(Tries::Origin(origin))?
            || self.member(sign_in)?.map_or(Ok(false), |member| attempt(Tries::Member(member)))?;
        match (may_try, is_right) {
            (false, _) => Err(Farewell::Throttled),
            (true, false) => Err(Farewell::WrongLobbyPassword),
            (true, true) => Ok(()),
        }
    }

    /// The player who is signing in, if they have used this machine before and are not banned.
    fn member(&self, sign_in: &SignIn) -> Result<Option<PlayerId>, StoreError> {
        let Some(player) = self.player(&sign_in.name)? else { return Ok(None) };
        let is_member =
            !player.banned && self.store.knows_machine(player.id, sign_in.secret.into())?;
        Ok(is_member.then_some(player.id))
    }

    fn register(
        &self,
        sign_in: &SignIn,
        origin: Origin,
        now: Instant,
        time: i64,
    ) -> Result<PlayerRecord, Farewell> {
        let burst = self.settings().1.burst_per_address();
        if !Tries::NewNames(origin, burst).take(&*self.buckets, now)? {
            return Err(Farewell::CrowdedAddress);
        }
        self.store.register(&sign_in.name, sign_in.secret.into(), time)?;
        self.store.player(&sign_in.name)?.ok_or(Farewell::Storage)
    }

    /// Adds the signing-in machine to the player's, if it shows their password or a code.
    fn check_proof(
        &self,
        player: &PlayerRecord,
        sign_in: &SignIn,
        origin: Origin,
        now: Instant,
        time: i64,
    ) -> Result<(), Farewell> {
        let proof = sign_in.proof.as_ref().ok_or(Farewell::NameTaken)?;
        let supplies = [Tries::Origin(origin), Tries::Player(player.id)];
        for tries in supplies {
            if !tries.take(&*self.buckets, now)? {
                return Err(Farewell::Throttled);
            }
        }
        match proof {
            Proof::Password(password)
                if is_password_of(player, password)
                    && self.store.add_machine(player, sign_in.secret.into())? => {}
            Proof::Code(code)
                if self.store.redeem_code(
                    player.id,
                    (*code).into(),
                    sign_in.secret.into(),
                    time,
                )? => {}
            Proof::Code(code)
                if self.store.has_card(player.id, (*code).into())?
                    && self.store.add_machine(player, sign_in.secret.into())? => {}
            _ => return Err(Farewell::WrongProof),
        }
        for tries in supplies {
            tries.refund(&*self.buckets, now);
        }
        Ok(())
    }

    fn settings(&self) -> MutexGuard<'_, (Option<Password>, Limits)> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether it is like the names that clients make up for those who give none: `guest-12345`.
fn is_guest(name: &Name) -> bool {
    name.as_str().strip_prefix("guest-").is_some_and(|number| number.parse::<u32>().is_ok())
}

fn is_password_of(player: &PlayerRecord, password: &Password) -> bool {
    let matches = |hash: &str| Argon2::default().verify_password(password.expose(), hash).is_ok();
    player.password_hash.as_deref().is_some_and(matches)
}
