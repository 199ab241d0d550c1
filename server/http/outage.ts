import type { ErrorRequestHandler } from "express";
import { Refusal } from "../base/refusal.ts";
import { StoreUnavailable } from "../store/faults.ts";

/** The database's own words are for the log: they can name a host or a path. */
export const explainOutage: ErrorRequestHandler = (error, _request, _response, next) => {
  const message = "Records are out of reach just now. You can still play; try again shortly.";
  next(error instanceof StoreUnavailable ? new Refusal(503, message, "store-down") : error);
};
