// The baseline for construct and verify: the same boards and the same checks in plain JavaScript.

/**
 * Runs in the page, so it uses nothing from outside itself.
 * @returns {(options: { topic: string, n: number }) => { valid: boolean, ys?: Int32Array, rows?: Int32Array[] }}
 */
export function plainConstruct() {
  /** The line y = 2x, which is enough for a size of 6k or 6k + 4. */
  function queens(n) {
    const ys = new Int32Array(n);
    const half = n >> 1;
    for (let x = 0; x < half; x++) {
      ys[x] = 2 * x + 2;
      ys[half + x] = 2 * x + 1;
    }
    return ys;
  }

  function isSolution(ys) {
    const n = ys.length;
    const [rows, sums, differences] = [new Uint8Array(n + 1), new Uint8Array(2 * n), new Uint8Array(2 * n + 1)];
    for (let x = 0; x < n; x++) {
      const y = ys[x];
      if (y < 1 || y > n || rows[y] | sums[x + y] | differences[n + x - y]) return false;
      rows[y] = sums[x + y] = differences[n + x - y] = 1;
    }
    return true;
  }

  function siamese(cells, n, corner, side, first) {
    let [row, column, number] = [0, side >> 1, first];
    for (let run = 0; run < side; run++) {
      for (let place = 1; place < side; place++) {
        cells[corner + row * n + column] = number++;
        row = row === 0 ? side - 1 : row - 1;
        column = column === side - 1 ? 0 : column + 1;
      }
      cells[corner + row * n + column] = number++;
      row = row === side - 1 ? 0 : row + 1;
    }
  }

  function diagonalSwap(cells, n) {
    for (let row = 0, place = 0; row < n; row++) {
      for (let column = 0; column < n; column++, place++) {
        const isOnDiagonal = (row & 3) === (column & 3) || (row & 3) + (column & 3) === 3;
        cells[place] = isOnDiagonal ? n * n - place : place + 1;
      }
    }
  }

  function strachey(cells, n) {
    const [half, k] = [n >> 1, n >> 2];
    [0, half * n + half, half, half * n].forEach((corner, quarter) => siamese(cells, n, corner, half, quarter * half * half + 1));
    const swapDown = (from, to) => {
      for (let top = from, bottom = from + half * n; top < to; top++, bottom++) {
        const number = cells[top];
        cells[top] = cells[bottom];
        cells[bottom] = number;
      }
    };
    for (let row = 0; row < half; row++) {
      const start = row * n + (row === k ? 1 : 0);
      swapDown(start, start + k);
      swapDown((row + 1) * n - (k - 1), (row + 1) * n);
    }
  }

  function isMagic(cells, n) {
    const sum = (n * (n * n + 1)) / 2;
    const [seen, columns] = [new Uint8Array(n * n + 1), new Float64Array(n)];
    let [falling, rising] = [0, 0];
    for (let row = 0, place = 0; row < n; row++) {
      falling += cells[place + row];
      rising += cells[place + n - 1 - row];
      let total = 0;
      for (let column = 0; column < n; column++, place++) {
        const number = cells[place];
        if (number < 1 || number > n * n || seen[number]) return false;
        seen[number] = 1;
        total += number;
        columns[column] += number;
      }
      if (total !== sum) return false;
    }
    return falling === sum && rising === sum && columns.every((total) => total === sum);
  }

  return ({ topic, n }) => {
    if (topic === "queens") {
      const ys = queens(n);
      return { valid: isSolution(ys), ys };
    }
    const cells = new Int32Array(n * n);
    if (n % 2 === 1) siamese(cells, n, 0, n, 1);
    else (n % 4 === 0 ? diagonalSwap : strachey)(cells, n);
    return { valid: isMagic(cells, n), rows: Array.from({ length: n }, (_, row) => cells.subarray(row * n, (row + 1) * n)) };
  };
}
