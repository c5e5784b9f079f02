package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var tables = []string{"games", "moves", "steps", "solutions", "jobs", "dailies", "attempts", "spoiled", "results", "totals"}

// CopyTo copies one consistent snapshot of everything into an empty store of either kind, whole or not at all,
// and returns the number of rows. The source may be in use meanwhile.
func (s *Store) CopyTo(ctx context.Context, target *Store) (int, error) {
	for _, table := range tables {
		var occupied bool
		if err := target.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+table+`)`).Scan(&occupied); err != nil {
			return 0, classify(err)
		}
		if occupied {
			return 0, errors.New("the target database is not empty")
		}
	}
	snapshot, err := s.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return 0, classify(err)
	}
	defer func() { _ = snapshot.Rollback() }()
	total := 0
	err = transact(ctx, target.writer, func(t *transaction) {
		for _, table := range tables {
			count, err := copyTable(snapshot, t, table)
			if total += count; err != nil {
				t.err = fmt.Errorf("copying %s: %w", table, err)
				return
			}
		}
	})
	return total, err
}

// copyTable carries every value as text, which both databases convert to the column's type.
func copyTable(snapshot *sql.Tx, t *transaction, table string) (int, error) {
	rows, err := snapshot.QueryContext(t.ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	values, marks := make([]any, len(columns)), make([]string, len(columns))
	for i := range columns {
		values[i], marks[i] = new(string), "$"+strconv.Itoa(i+1)
	}
	insert := `INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) VALUES (` + strings.Join(marks, ", ") + `)`
	count := 0
	for ; t.err == nil && rows.Next(); count++ {
		if err := rows.Scan(values...); err != nil {
			return count, err
		}
		t.exec(insert, values...)
	}
	return count, errors.Join(t.err, rows.Err())
}
