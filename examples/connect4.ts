// The Puissance 4 sheet's exercises: a board, its two questions, its picture, and a game between two players.
import { playMatch, startMatch } from 'tapis';
import { bots, canDrop, connect4, drop, emptyBoard, findFour, formatBoard } from 'tapis/connect4';

let board = emptyBoard();
for (let row = 0; row < board.height; row++) board = drop(board, 0, row % 2 ? 'red' : 'blue');
console.log(`Column 1 takes a disc: ${canDrop(board, 0)}. Column 2: ${canDrop(board, 1)}.`);
console.log(`Four in a line: ${findFour(board) ?? 'nobody'}`);

for (const column of [1, 2, 3]) board = drop(board, column, 'blue');
console.log(formatBoard(board));
console.log(`Four in a line: ${findFour(board) ?? 'nobody'}`);

// The sheet's computer starts, against a player that searches.
const { state } = await playMatch(startMatch(connect4), [bots.first, bots.medium], { seed: 1 });
console.log(`Moves: ${state.played.map((column) => column + 1).join('')}`);
console.log(`Winner: ${findFour(state.board) ?? 'nobody'}`);
