const MOST_STEPS = 20
const TOLERANCE = 1e-3

/**
 * The weights, without a bias, under which every row most likely scores above zero. `priors` are the precisions of a
 * Gaussian prior about `centre`. Newton's method needs no scaling of the features and only a few steps.
 */
export function logisticRegression(rows: Float32Array, centre: Float64Array, priors: Float64Array): Float64Array {
  const width = centre.length
  const weights = new Float64Array(width)
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const gradient = weights.map((weight, i) => priors[i] * (centre[i] - weight))
    const hessian = new Float64Array(width * width)
    for (let i = 0; i < width; i++) hessian[i * width + i] = priors[i]
    for (let at = 0; at < rows.length; at += width) {
      let margin = 0
      for (let i = 0; i < width; i++) margin += weights[i] * rows[at + i]
      const error = 1 / (1 + Math.exp(margin))
      for (let i = 0; i < width; i++) {
        const value = rows[at + i]
        if (value === 0) continue
        gradient[i] += error * value
        const curvature = error * (1 - error) * value
        for (let j = 0; j <= i; j++) hessian[i * width + j] += curvature * rows[at + j]
      }
    }
    const step = solve(hessian, gradient)
    step.forEach((change, i) => (weights[i] += change))
    if (Math.hypot(...step) <= TOLERANCE * Math.hypot(...weights)) break
  }
  return weights
}

/** Solves a positive definite system, given by its lower triangle, by Cholesky decomposition in place. */
function solve(matrix: Float64Array, right: Float64Array): Float64Array {
  const size = right.length
  const solution = right.slice()
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * size + j]
      for (let k = 0; k < j; k++) rest -= matrix[i * size + k] * matrix[j * size + k]
      matrix[i * size + j] = i === j ? Math.sqrt(rest) : rest / matrix[j * size + j]
    }
    for (let k = 0; k < i; k++) solution[i] -= matrix[i * size + k] * solution[k]
    solution[i] /= matrix[i * size + i]
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) solution[i] -= matrix[k * size + i] * solution[k]
    solution[i] /= matrix[i * size + i]
  }
  return solution
}
