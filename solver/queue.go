package solver

import "slices"

// Bounds on searches that are waiting or running. Quick jobs are counted apart from the others,
// so that a queue full of solves still has room for hints.
const (
	maxWaiting   = 64
	maxPerServer = 8
	maxPerUser   = 3
)

// account is what a server or a user has in the pool.
type account struct {
	quick, slow int
	lastTurn    int
}

func (a *account) count(effort Effort) *int {
	if effort == Quick {
		return &a.quick
	}
	return &a.slow
}

// queue gives turns round the servers, and within a server round its users.
type queue struct {
	waiting        []*search // in order of arrival
	servers, users map[string]*account
	turn           int
}

func newQueue() queue {
	return queue{servers: map[string]*account{}, users: map[string]*account{}}
}

func (q *queue) add(s *search) error {
	job := s.job
	s.server, s.user = q.account(q.servers, job.Server), q.account(q.users, job.User)
	alike := 0
	for _, other := range q.waiting {
		if (other.job.Effort == Quick) == (job.Effort == Quick) {
			alike++
		}
	}
	switch {
	case *s.user.count(job.Effort) >= maxPerUser:
		return ErrUserBusy
	case *s.server.count(job.Effort) >= maxPerServer:
		return ErrServerBusy
	case alike >= maxWaiting:
		return ErrQueueFull
	}
	q.servers[job.Server], q.users[job.User] = s.server, s.user
	*s.server.count(job.Effort)++
	*s.user.count(job.Effort)++
	q.waiting = append(q.waiting, s)
	return nil
}

// account puts a newcomer just ahead of whoever had the last turn: behind those who have
// waited longer, so that a stream of newcomers cannot starve them.
func (q *queue) account(accounts map[string]*account, name string) *account {
	if known := accounts[name]; known != nil {
		return known
	}
	return &account{lastTurn: q.turn - 1}
}

// release ends the accounting of a search that has left the queue.
func (q *queue) release(s *search) {
	settle := func(accounts map[string]*account, name string) {
		a := accounts[name]
		if *a.count(s.job.Effort)--; a.quick+a.slow == 0 {
			delete(accounts, name)
		}
	}
	settle(q.servers, s.job.Server)
	settle(q.users, s.job.User)
}

func (q *queue) remove(s *search) {
	q.waiting = slices.DeleteFunc(q.waiting, func(other *search) bool { return other == s })
}

// take removes and returns the accepted search whose turn it is, or nil.
func (q *queue) take(accepts func(*search) bool) *search {
	s := next(q.waiting, accepts, func(a *account) int { return a.lastTurn })
	if s != nil {
		q.remove(s)
		q.turn += 2 // leaves a gap for newcomers
		s.server.lastTurn, s.user.lastTurn = q.turn, q.turn
	}
	return s
}

// place counts from 1 how soon a waiting search would start if nothing else arrived.
func (q *queue) place(target *search) int {
	taken := map[*search]bool{}
	turns := map[*account]int{}
	rivals := func(s *search) bool { return !taken[s] && (s.job.Effort == Quick) == (target.job.Effort == Quick) }
	for place := 1; ; place++ {
		s := next(q.waiting, rivals, func(a *account) int { return max(a.lastTurn, turns[a]) })
		if s == target {
			return place
		}
		taken[s], turns[s.server], turns[s.user] = true, q.turn+place, q.turn+place
	}
}

func next(waiting []*search, accepts func(*search) bool, lastTurn func(*account) int) *search {
	var first *search
	for _, s := range waiting {
		if !accepts(s) {
			continue
		}
		if first == nil || lastTurn(s.server) < lastTurn(first.server) ||
			s.server == first.server && lastTurn(s.user) < lastTurn(first.user) {
			first = s
		}
	}
	return first
}
