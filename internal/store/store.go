// Package store keeps everything that outlives the process, in SQLite or PostgreSQL.
// A Store is safe for concurrent use, and several processes may share a PostgreSQL database.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // registers the driver
)

// Errors that callers act on.
var (
	ErrNotFound = errors.New("not found")
	// ErrStale means that the game changed after the caller read it, and nothing was written.
	ErrStale = errors.New("the game has changed")
	// ErrUnavailable wraps every failure of the database itself.
	ErrUnavailable = errors.New("the database is unavailable")
)

//go:embed migrations/*.sql
var migrations embed.FS

const (
	sqliteReaders       = 4
	postgresConnections = 10
)

// Store is an open database.
type Store struct {
	reader, writer *sql.DB

	// SQLite only.
	batcher *batcher
	path    string
	file    fs.FileInfo // what path named when it was opened
}

// Open connects to a postgres:// URL or a SQLite path, and creates or migrates the tables.
func Open(ctx context.Context, location string) (*Store, error) {
	if strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") {
		return openPostgres(ctx, location)
	}
	if strings.Contains(location, "://") {
		return nil, errors.New("it must be a SQLite file's path or a postgres:// URL")
	}
	return openSQLite(ctx, location)
}

func openPostgres(ctx context.Context, location string) (*Store, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil {
		// The parser's own message quotes the URL, and may fail to hide its password.
		return nil, errors.New("it is not a valid PostgreSQL URL")
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	s := &Store{reader: db, writer: db}
	return s.migrate(ctx, goose.DialectPostgres, goose.WithSessionLocker(locker))
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// The file holds interaction tokens, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	s := &Store{path: path}
	if s.file, err = os.Stat(path); err != nil {
		return nil, err
	}
	// synchronous=FULL makes a stored move survive a power cut, not only a crash.
	source := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	if s.reader, err = sql.Open("sqlite", source); err != nil {
		return nil, err
	}
	if s.writer, err = sql.Open("sqlite", source+"&_txlock=immediate"); err != nil {
		return nil, err
	}
	s.reader.SetMaxOpenConns(sqliteReaders)
	s.reader.SetMaxIdleConns(sqliteReaders)
	s.writer.SetMaxOpenConns(1)
	s.batcher = newBatcher(s.writer)
	return s.migrate(ctx, goose.DialectSQLite3)
}

// migrate closes the store if it fails.
func (s *Store) migrate(ctx context.Context, dialect goose.Dialect, options ...goose.ProviderOption) (_ *Store, err error) {
	defer func() {
		if err != nil {
			err = errors.Join(err, s.Close())
		}
	}()
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(dialect, s.writer, scripts, options...)
	if err != nil {
		return nil, err
	}
	found, err := provider.GetDBVersion(ctx)
	if err != nil {
		return nil, err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; found > known {
		return nil, fmt.Errorf("the database is from a newer release (schema %d; this one knows %d): upgrade the bot, or restore a backup", found, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	if s.batcher != nil {
		s.batcher.close()
	}
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// Ping reports whether the database can be reached.
func (s *Store) Ping(ctx context.Context) error {
	return classify(errors.Join(s.checkFile(), s.reader.PingContext(ctx)))
}

// checkFile notices a SQLite file that was deleted or replaced, as writes to the old one would be lost.
func (s *Store) checkFile() error {
	if s.path == "" {
		return nil
	}
	now, err := os.Stat(s.path)
	if err == nil && !os.SameFile(now, s.file) {
		return fmt.Errorf("%s was replaced while open; restart to use it", s.path)
	}
	return err
}
