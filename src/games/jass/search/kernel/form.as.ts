// The kernel is compiled once for each form, with `--use FORM=…`, so that none pays for another.

export const SCHIEBER: bool = FORM === 0;
export const COIFFEUR: bool = FORM === 1;
export const DIFFERENZLER: bool = FORM === 2;
