"""What every other floor uses: errors, checks, results, threads and sentences."""
