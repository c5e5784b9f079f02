package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"numgrid/internal/store"
	"numgrid/internal/words"
)

func backup(ctx context.Context, path string) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	// Opening a mistyped path would create an empty database, and back that up.
	if _, err := os.Stat(s.database); err != nil && !strings.Contains(s.database, "://") {
		return fmt.Errorf("DATABASE_URL: %w", err)
	}
	if _, err := os.Stat(path); err == nil {
		return fmt.Errorf("%s already exists; a backup goes to a new file", path)
	}
	// Only a finished backup gets the name.
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	defer os.Remove(partial)
	rows, err := copyWith(ctx, s, partial, func(database, file *store.Store) (int, error) { return database.CopyTo(ctx, file) })
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err == nil {
		fmt.Printf("Backed up %s to %s.\n", words.Count(rows, "row"), path)
	}
	return err
}

func restore(ctx context.Context, path string) error {
	s, err := loadSettings()
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil {
		return err
	}
	rows, err := copyWith(ctx, s, path, func(database, file *store.Store) (int, error) { return file.CopyTo(ctx, database) })
	if err == nil {
		fmt.Printf("Restored %s from %s.\n", words.Count(rows, "row"), path)
	}
	return err
}

// copyWith opens the configured database and a SQLite file for one copy between them.
func copyWith(ctx context.Context, s settings, path string, copyRows func(database, file *store.Store) (int, error)) (int, error) {
	database, err := s.openStore(ctx)
	if err != nil {
		return 0, err
	}
	file, err := store.Open(ctx, path)
	if err != nil {
		return 0, errors.Join(fmt.Errorf("%s: %w", path, err), database.Close())
	}
	rows, err := copyRows(database, file)
	return rows, errors.Join(err, file.Close(), database.Close())
}
